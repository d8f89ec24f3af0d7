// The draws made in this tab, so that no edit, second press or reload loses a result.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Block, Language, Note, Show } from "../../generated/protocol";
import { payloadOf } from "../engine/payload";
import type { Answered } from "../engine/useAnswer";
import type { ListState } from "../list/useList";
import { Blocks } from "../report/Blocks";
import { Cover } from "../show/Cover";
import { startShow, uncover, useIsCovered } from "../show/state";
import { Button } from "../ui/fields";
import { kept } from "../ui/kept";
import { inEachLanguage, inLanguage, type Translated, useLanguage, useWords } from "../words";
import { Keep, longTime } from "./Keep";

/** The characters of a tab's storage that the draws may take, since the list needs the rest. */
const ROOM = 300_000;

/** What is kept of a draw's answer. */
export interface Result {
  blocks: Translated<Block[]>;
  notes?: Translated<Note[]>;
  csv: string;
  /** Of a draw of winners. */
  show?: Show;
}

export interface Made {
  number: number;
  time: number;
  /** The fingerprint of what it answers. */
  subject?: string;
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

/** `lost` counts the draws that did not fit, and `last` is the number of the latest. */
const stored = kept(
  "draws",
  { draws: [] as Made[], lost: 0, last: 0 },
  {
    version: 3,
    room: ROOM + 1000,
    upgrade(old) {
      const draws = Array.isArray(old) ? old.map(migrated) : undefined;
      return draws && { draws, lost: 0, last: draws[0]?.number ?? 0 };
    },
  },
);

/** All of them, the newest first, and how many a reload has already taken. */
const atHand = signal({ draws: stored.value.draws, gone: stored.value.lost });

function keep(draws: Made[], last: number, gone = atHand.value.gone): void {
  let room = ROOM;
  const fitting = draws.filter((one) => {
    const size = one.result.csv.length > room ? Infinity : JSON.stringify(one).length + 1;
    if (size > room) return false;
    room -= size;
    return true;
  });
  stored.value = { draws: fitting, lost: gone + draws.length - fitting.length, last };
  atHand.value = { draws, gone };
}

export function useDraws(): Made[] {
  return atHand.value.draws;
}

/** Without the table of a real coin's combinations, and the notes that its list shows already. */
export function resultOf({ views, data }: Answered, { entries }: ListState): Result {
  const isOwn = ({ code }: Note): boolean => !entries.view?.notes.some((note) => note.code === code);
  const blocks = (language: Language): Block[] =>
    views[language]?.report.blocks.filter(({ role }) => role !== "guide") ?? [];
  const notes = (language: Language): Note[] => views[language]?.notes.filter(isOwn) ?? [];
  return {
    blocks: inEachLanguage(blocks),
    notes: inEachLanguage(notes),
    csv: data ?? "",
    show: payloadOf(views.en, "draw")?.show,
  };
}

/** Gives the draw's number. */
export function record(subject: string, time: number, result: Result): number {
  const number = stored.value.last + 1;
  // A draw that was forgotten may have had this number.
  uncover(number);
  keep([{ number, time, subject, result }, ...atHand.value.draws], number);
  return number;
}

/** Takes a result back, when its last throw is undone. */
export function retract(subject: string): void {
  const [{ draws }, { last }] = [atHand.value, stored.value];
  const made = draws.find((one) => one.subject === subject);
  if (!made) return;
  const others = draws.filter((one) => one !== made);
  keep(others, made.number === last ? last - 1 : last);
}

function survivesReload(made: Made): boolean {
  return stored.survivesReload && stored.value.draws.includes(made);
}

/** Which draw it was and when, and the ways to keep it. */
export function Stamp({ made, canPrint }: { made: Made; canPrint?: boolean }): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  return (
    <>
      <p class="faint stamp">{t("draw-stamp", { number: made.number, time: longTime(made.time, language) })}</p>
      {!survivesReload(made) && <p class="note on-screen">{t("draw-not-kept")}</p>}
      <Keep key={made.number} result={made.result} time={made.time} canPrint={canPrint}>
        {made.result.blocks.en?.some(({ kind }) => kind === "names") && (
          <Button look="quiet" once onClick={() => startShow(made.number)}>
            {t("show-replay")}
          </Button>
        )}
      </Keep>
    </>
  );
}

/** Every draw but the one on show, folded away. */
export function EarlierDraws({ current }: { current?: Made }): JSX.Element | null {
  const t = useWords();
  const language = useLanguage();
  const { draws, gone } = atHand.value;
  const [isOpen, setOpen] = useState(false);
  const isCovered = useIsCovered();
  const earlier = draws.filter((one) => one !== current);
  if (earlier.length + gone === 0) return null;
  const atRisk = earlier.filter((one) => !survivesReload(one)).length;
  const forget = (): void => {
    keep(current ? [current] : [], current?.number ?? 0, 0);
    setOpen(false);
  };
  return (
    <div class="earlier">
      <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("earlier-draws", { count: earlier.length })}</summary>
        {isOpen && (
          <>
            {earlier.map((made) =>
              isCovered(made.number) ? (
                <Cover key={made.number} number={made.number} />
              ) : (
                <div key={made.number} class="report">
                  <Blocks
                    blocks={inLanguage(made.result.blocks, language) ?? []}
                    notes={inLanguage(made.result.notes, language)}
                  />
                  <Stamp made={made} />
                </div>
              ),
            )}
            <Button look="quiet" warning={t("draws-are-lost")} onClick={forget}>
              {t("forget-draws")}
            </Button>
          </>
        )}
      </details>
      {atRisk > 0 && <p class="faint">{t("draws-not-kept", { count: atRisk })}</p>}
      {gone > 0 && <p class="faint">{t("draws-are-gone", { count: gone })}</p>}
    </div>
  );
}
