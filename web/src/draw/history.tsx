// The draws made in this tab, so that no edit, second press or reload loses a result.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadCsv } from "../bytes";
import type { Block, Reply } from "../engine/protocol";
import { Blocks } from "../report/Blocks";
import { inert } from "../report/ChartView";
import { Action } from "../ui/Action";
import { Button } from "../ui/fields";
import { LANGUAGES, useLanguage, useWords } from "../words";

const STORED = "tirada-draws";
const MOST_KEPT = 20;

/** The characters of a tab's storage that the draws may take, since the list needs the rest. */
const MOST_STORED = 300_000;

interface Made {
  number: number;
  time: number;
  reply: Reply;
}

function load(): Made[] {
  try {
    return JSON.parse(sessionStorage.getItem(STORED) ?? "[]");
  } catch {
    return [];
  }
}

/** The newest first. */
let made = load();

function keep(draws: Made[]): void {
  made = draws.slice(0, MOST_KEPT);
  let room = MOST_STORED;
  const fitting = made.filter((one) => {
    const size = (one.reply.data?.length ?? 0) > room ? Infinity : JSON.stringify(one).length;
    if (size > room) return false;
    room -= size;
    return true;
  });
  try {
    sessionStorage.setItem(STORED, JSON.stringify(fitting));
  } catch {
    // They then last until the page is reloaded.
  }
}

export function nextNumber(): number {
  return (made[0]?.number ?? 0) + 1;
}

/** Records a draw's result, or takes it back when its last throw is undone. */
export function record(number: number, reply: Reply | undefined): void {
  if (made.find((one) => one.number === number)?.reply === reply) return;
  const others = made.filter((one) => one.number !== number);
  keep(reply ? [{ number, time: Date.now(), reply }, ...others] : others);
}

function useBlocks(reply: Reply): Block[] {
  return reply.views[LANGUAGES.indexOf(useLanguage())]?.report?.blocks ?? [];
}

export function Keep({ reply, canPrint }: { reply: Reply; canPrint?: boolean }): JSX.Element {
  const t = useWords();
  const blocks = useBlocks(reply);
  const text = (): string =>
    blocks
      .flatMap((block) => (block.role === "lead" && block.kind === "names" ? block.content : []))
      .map(({ heading, names }) => [heading, ...names.map(inert)].join("\n"))
      .join("\n\n");
  return (
    <div class="actions">
      <Action label={t("copy-result")} run={() => navigator.clipboard.writeText(text())} />
      <Action label={t("save-csv")} run={() => downloadCsv("tirada-draw.csv", reply.data ?? "")} />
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

function Earlier({ number, time, reply }: Made): JSX.Element {
  const t = useWords();
  return (
    <div class="report">
      <h2>{t("earlier-draw", { number, time: new Date(time).toLocaleTimeString(useLanguage()) })}</h2>
      <Blocks blocks={useBlocks(reply)} notes={[]} />
      <Keep reply={reply} />
    </div>
  );
}
