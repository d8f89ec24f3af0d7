// The list of names and the choices made for it. It stays in this tab: never in the address, and never where another
// file could read it.

import { signal } from "@preact/signals";
import type { Edit, ListInput, Shown } from "../../generated/protocol";
import { fromBase64 } from "../bytes";
import { kept } from "../ui/kept";

/** Enough for a file of 3.5 MB. A tab's storage holds a little over five million characters. */
const ROOM = 4_700_000;
const MOST_UNDONE = 50;

/** What is not chosen is guessed by the library. Columns are given by their numbers, and rows by their lines. */
export type Choices = Omit<ListInput, "source" | "weights" | "shown" | "except_any"> &
  Shown & { excepted?: Excepted[] };

/** A file of people who are left out, such as last month's winners. */
export interface Excepted {
  name: string;
  people: string[];
}

export interface Draft {
  /** Of the file that it came from, whose ending says whether it is a table. */
  name?: string;
  /** A file or a long paste. They stand in place of the text until that is typed in. */
  bytes?: Uint8Array<ArrayBuffer>;
  text: string;
  choices: Choices;
}

export const NO_CHOICES: Choices = { columns: [], unique: false, left_out: [], edits: [] };
export const NO_LIST: Draft = { text: "", choices: NO_CHOICES };

interface FirstDraft {
  text: string;
  held?: { name?: string; bytes: string; isPlain?: boolean };
  choices: Partial<Choices> & { separator?: string };
}

function upgrade(stored: unknown): Draft {
  const { text, held, choices } = stored as FirstDraft;
  const { separator, ...others } = choices;
  const split = held?.isPlain ? "lines" : separator ? { at: separator } : undefined;
  const file = held && { name: held.name, bytes: fromBase64(held.bytes) };
  return { text, ...file, choices: { ...NO_CHOICES, ...others, split } };
}

export const keptDraft = kept("list", NO_LIST, {
  version: 2,
  upgrade,
  room: ROOM,
  isPrecious: ({ choices }) => choices.edits.length + choices.left_out.length > 0,
});

/** What the list was before each change, and what was undone, each with the nearest first. */
export const steps = signal<{ behind: Draft[]; ahead: Draft[]; isTyping?: boolean }>({ behind: [], ahead: [] });

/** `isTyping` says that what is typed next is part of the same change. */
export function replace(draft: Draft, isTyping = false): void {
  const old = keptDraft.value;
  // Only one other file is held on to, since each may be large.
  const behind = steps.value.behind.filter(({ bytes }) => !bytes || bytes === (old.bytes ?? bytes));
  const isEmpty = !old.bytes && !old.text.trim();
  steps.value = { behind: (isEmpty ? behind : [old, ...behind]).slice(0, MOST_UNDONE), ahead: [], isTyping };
  keptDraft.value = draft;
}

export function typeOn(draft: Draft): void {
  if (steps.value.isTyping) keptDraft.value = draft;
  else replace(draft, true);
}

export function undo(): void {
  const [last, ...behind] = steps.value.behind;
  if (!last) return;
  steps.value = { behind, ahead: [keptDraft.value, ...steps.value.ahead] };
  keptDraft.value = last;
}

export function redo(): void {
  const [next, ...ahead] = steps.value.ahead;
  if (!next) return;
  steps.value = { behind: [keptDraft.value, ...steps.value.behind], ahead };
  keptDraft.value = next;
}

export function choose(changes: Partial<Choices>): void {
  replace({ ...keptDraft.value, choices: { ...keptDraft.value.choices, ...changes } });
}

const rising = (lines: number[]): number[] => [...new Set(lines)].sort((a, b) => a - b);

const without = (lines: number[], gone: number[]): number[] => lines.filter((line) => !gone.includes(line));

export function untick(line: number): void {
  choose({ left_out: rising([...keptDraft.value.choices.left_out, line]) });
}

/** Says that rows are no entries. */
export function dismiss(lines: number[]): void {
  choose({ dismissed: rising([...(keptDraft.value.choices.dismissed ?? []), ...lines]) });
}

/** Lets rows enter that the file leaves out, or in doubt. */
export function keep(lines: number[]): void {
  const { left_out, dismissed, keep = [] } = keptDraft.value.choices;
  choose({
    keep: rising([...keep, ...lines]),
    left_out: without(left_out, lines),
    dismissed: dismissed && without(dismissed, lines),
  });
}

/** A row that was unticked goes back to what the file makes of it. */
export function tick(line: number): void {
  const { left_out } = keptDraft.value.choices;
  if (left_out.includes(line)) choose({ left_out: without(left_out, [line]) });
  else keep([line]);
}

export function editCells(edits: Edit[]): void {
  const stands = (old: Edit): boolean => !edits.some(({ line, column }) => line === old.line && column === old.column);
  choose({ edits: [...keptDraft.value.choices.edits.filter(stands), ...edits] });
}

export function asInput({ name, choices }: Draft, bytes: Uint8Array): ListInput {
  const { split, header_line, left_out, dismissed, edits, excepted, ...others } = choices;
  const except_any = excepted?.flatMap(({ people }) => people);
  const shown = { split, header_line, left_out, dismissed, edits };
  return { source: { bytes: { name: name ?? null, bytes } }, weights: [], ...others, except_any, shown };
}
