// A report's blocks. Everything in them is text, and is only ever set as text.

import { type ComponentChildren, Fragment, type JSX } from "preact";
import type { Block, Group, Note, NoteCode, Role } from "../../generated/protocol";
import { Action } from "../ui/Action";
import { copyText } from "../ui/clipboard";
import { Share } from "../ui/sharing";
import { useWords } from "../words";
import { ChartView } from "./ChartView";
import { Label } from "./Label";
import { type Mender, Offers } from "./Offers";
import { Cycle, HeatMap } from "./patterns";
import { StrategyMap } from "./StrategyMap";
import { TableView } from "./tables";
import { unbroken } from "./unbroken";
import { FormulaView, PictureView } from "./working";

/** The names of a draw that are put on the screen. Copying and saving take them all. */
const MOST_NAMES = 2000;

/** More names than this appear at once, since animating them would hold the page up. */
const MOST_REVEALED = 100;

/** The order of the page. The chart comes up to the main figures, where a terminal has it after the details. */
const PLACES: Record<Role | "notes" | "afterChart", number> = {
  sought: 0,
  lead: 1,
  reading: 2,
  notes: 3,
  main: 4,
  guide: 5,
  chart: 6,
  afterChart: 7,
  details: 8,
  working: 9,
  explanation: 10,
  found: 11,
};

interface Props {
  blocks: Block[];
  notes?: Note[];
  mender?: Mender;
  withChart?: ComponentChildren;
  afterChart?: JSX.Element | false;
  footnotes?: NoteCode[];
}

export function Blocks({ blocks, notes = [], mender, withChart, afterChart, footnotes }: Props): JSX.Element {
  const seen = new Map<string, number>();
  const remarks = blocks.flatMap((block) => (block.role === "chart" && block.kind === "caption" ? block.content : []));
  const firstChart = blocks.find(({ kind }) => kind === "chart");
  const placed = blocks.map((block) => {
    // A block keeps its state, such as the keyboard's focus, when others come and go around it.
    const sort = `${block.role} ${block.kind}`;
    seen.set(sort, (seen.get(sort) ?? 0) + 1);
    const shown = (
      <BlockView
        key={`${sort} ${seen.get(sort)}`}
        block={block}
        remarks={remarks}
        withChart={block === firstChart && withChart}
      />
    );
    return { place: PLACES[block.role], shown };
  });
  if (afterChart) placed.push({ place: PLACES.afterChart, shown: <Fragment key="afterChart">{afterChart}</Fragment> });
  for (const { code, text, offers } of notes) {
    const isFootnote = footnotes?.includes(code);
    placed.push({
      place: isFootnote ? PLACES.found : PLACES.notes,
      shown: (
        <div key={text} class={isFootnote ? "faint" : "note"}>
          <p>{unbroken(text)}</p>
          <Offers offers={offers} mender={mender} />
        </div>
      ),
    });
  }
  return <>{placed.toSorted((a, b) => a.place - b.place).map(({ shown }) => shown)}</>;
}

function BlockView({
  block,
  remarks,
  withChart,
}: {
  block: Block;
  remarks: string[];
  withChart: ComponentChildren;
}): JSX.Element {
  switch (block.kind) {
    case "headline":
      return (
        <h2 class="headline">
          <span>{block.content.question}</span> <strong>{unbroken(block.content.answer)}</strong>
        </h2>
      );
    case "heading":
      return <h2>{block.content}</h2>;
    case "text":
      return <p>{unbroken(block.content)}</p>;
    case "caption":
      return <p class="faint">{unbroken(block.content)}</p>;
    case "facts":
      return (
        <dl class="facts">
          {block.content.map(({ label, value }) => (
            <div key={label} class={value.length > 30 ? "long" : undefined}>
              <dt>{label}</dt>
              <dd>{unbroken(value)}</dd>
            </div>
          ))}
        </dl>
      );
    case "table":
      return <TableView table={block.content} />;
    case "chart":
      return (
        // A chart in another role stands beside its own table.
        <ChartView chart={block.content} remarks={remarks} offersTable={block.role === "chart"}>
          {withChart}
        </ChartView>
      );
    case "grid":
      return <HeatMap grid={block.content} />;
    case "formula":
      return <FormulaView formula={block.content} />;
    case "picture":
      return <PictureView picture={block.content} />;
    case "sketch":
      return <pre>{block.content.join("\n")}</pre>;
    case "map":
      return <StrategyMap map={block.content} />;
    case "cycle":
      return <Cycle links={block.content} />;
    case "post":
      return <Post lines={block.content} />;
    case "names":
      return <Names groups={block.content} />;
  }
}

function Post({ lines }: { lines: string[] }): JSX.Element {
  const t = useWords();
  const text = lines.join("\n").replaceAll("\u00a0", " ");
  return (
    <div class="post">
      <div>
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      <div class="actions">
        <Action label={t("copy-text")} run={() => copyText(text)} />
        <Share label={t("share-text")} data={() => ({ text })} />
      </div>
    </div>
  );
}

function Names({ groups }: { groups: Group[] }): JSX.Element {
  const t = useWords();
  const total = groups.reduce((sum, group) => sum + group.names.length, 0);
  let room = MOST_NAMES;
  const shown = groups.slice(0, MOST_NAMES).flatMap(({ heading, names, labels }) => {
    const some = names.slice(0, room);
    room -= some.length;
    return some.length > 0 ? [{ heading, names: some, labels }] : [];
  });
  return (
    <div class={total <= 12 && groups.length <= 2 ? "names few" : total <= MOST_REVEALED ? "names" : "names many"}>
      {shown.map(({ heading, names, labels }) => (
        <div key={heading}>
          <h2>{heading}</h2>
          <ol>
            {names.map((name, i) => (
              <li style={{ animationDelay: `${Math.min(i, 12) * 110}ms` }}>
                <bdi>{name}</bdi>
                {labels && <Label text={labels[i]} />}
              </li>
            ))}
          </ol>
        </div>
      ))}
      {total > MOST_NAMES && <p class="faint">{t("first-names-shown", { shown: MOST_NAMES, total })}</p>}
    </div>
  );
}
