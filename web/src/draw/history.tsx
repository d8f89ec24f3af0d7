// The draws made in this tab, so that no edit, second press or reload loses a result.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Block, Language } from "../../generated/protocol";
import { downloadCsv } from "../bytes";
import type { Answered } from "../engine/useAnswer";
import { Blocks } from "../report/Blocks";
import { inert } from "../report/ChartView";
import { Action } from "../ui/Action";
import { Button } from "../ui/fields";
import { useLanguage, useWords } from "../words";

const STORED = "tirada-draws";
const VERSION = 2;
const MOST_KEPT = 20;

/** The characters of a tab's storage that the draws may take, since the list needs the rest. */
const MOST_STORED = 300_000;

/** What is kept of a draw's answer. */
interface Result {
  blocks: Record<Language, Block[]>;
  csv: string;
}

interface Made {
  number: number;
  time: number;
  result: Result;
}

/** The first version was a bare list, of replies in English and Spanish whose blocks had no roles. */
interface FirstMade {
  number: number;
  time: number;
  reply: { views: { report: { blocks: Block[] } }[]; data: string };
}

function migrated({ number, time, reply }: FirstMade): Made {
  const [en = [], es = []] = reply.views.map(({ report }) =>
    report.blocks.map((block): Block => ({ ...block, role: block.kind === "names" ? "lead" : "details" })),
  );
  return { number, time, result: { blocks: { en, es }, csv: reply.data } };
}

function load(): Made[] {
  try {
    const stored = JSON.parse(sessionStorage.getItem(STORED) ?? "[]");
    return Array.isArray(stored) ? stored.map(migrated) : stored.version === VERSION ? stored.draws : [];
  } catch {
    return [];
  }
}

export function resultOf({ views, data }: Answered): Result {
  return { blocks: { en: views.en?.report.blocks ?? [], es: views.es?.report.blocks ?? [] }, csv: data ?? "" };
}

/** The newest first. */
let made = load();

function keep(draws: Made[]): void {
  made = draws.slice(0, MOST_KEPT);
  let room = MOST_STORED;
  const fitting = made.filter((one) => {
    const size = one.result.csv.length > room ? Infinity : JSON.stringify(one).length;
    if (size > room) return false;
    room -= size;
    return true;
  });
  try {
    sessionStorage.setItem(STORED, JSON.stringify({ version: VERSION, draws: fitting }));
  } catch {
    // They then last until the page is reloaded.
  }
}

export function nextNumber(): number {
  return (made[0]?.number ?? 0) + 1;
}

/** Records a draw's result, or takes it back when its last throw is undone. */
export function record(number: number, result: Result | undefined): void {
  if (made.find((one) => one.number === number)?.result.blocks.en === result?.blocks.en) return;
  const others = made.filter((one) => one.number !== number);
  keep(result ? [{ number, time: Date.now(), result }, ...others] : others);
}

export function Keep({ result, canPrint }: { result: Result; canPrint?: boolean }): JSX.Element {
  const t = useWords();
  const blocks = result.blocks[useLanguage()];
  const text = (): string =>
    blocks
      .flatMap((block) => (block.role === "lead" && block.kind === "names" ? block.content : []))
      .map(({ heading, names }) => [heading, ...names.map(inert)].join("\n"))
      .join("\n\n");
  return (
    <div class="actions">
      <Action label={t("copy-result")} run={() => navigator.clipboard.writeText(text())} />
      <Action label={t("save-csv")} run={() => downloadCsv("tirada-draw.csv", result.csv)} />
      {canPrint && (
        <Button look="quiet" onClick={() => print()}>
          {t("print")}
        </Button>
      )}
    </div>
  );
}

/** Every draw but the one on show, folded away. */
export function EarlierDraws({ current }: { current?: number }): JSX.Element | null {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  const earlier = made.filter((one) => one.number !== current);
  if (earlier.length === 0) return null;
  const forget = (): void => {
    keep(made.filter((one) => one.number === current));
    setOpen(false);
  };
  return (
    <details class="earlier" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("earlier-draws", { count: earlier.length })}</summary>
      {isOpen && (
        <>
          {earlier.map((one) => (
            <Earlier key={one.number} {...one} />
          ))}
          <Button look="quiet" onClick={forget}>
            {t("forget-draws")}
          </Button>
        </>
      )}
    </details>
  );
}

function Earlier({ number, time, result }: Made): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  return (
    <div class="report">
      <h2>{t("earlier-draw", { number, time: new Date(time).toLocaleTimeString(language) })}</h2>
      <Blocks blocks={result.blocks[language]} />
      <Keep result={result} />
    </div>
  );
}
