// What becomes of the choices when the text is typed in: they follow their rows, and end with their list.

import { sharedEnds } from "../people/likeness";
import type { Choices } from "./draft";

const isFilled = (line: string): boolean => line.trim() !== "";
const linesOf = (text: string): string[] => text.split(/\r?\n/);

/** Whether a line was only typed in, and not typed over. */
function isAlike(old: string, next: string): boolean {
  const [head, tail] = sharedEnds(old, next);
  return head + tail > 0 && 2 * (head + tail) >= Math.min(old.length, next.length);
}

/** The place of the one line that was changed, if that is all that was. */
function loneChange(old: string[], next: string[]): number | undefined {
  const [head, tail] = sharedEnds(old, next);
  return old.length === next.length && head + tail === old.length - 1 ? head : undefined;
}

/** Whether all that was done was to empty a line, which may be to type its name afresh. */
export function isLineEmptied(oldText: string, text: string): boolean {
  const next = linesOf(text);
  const at = loneChange(linesOf(oldText), next);
  return at !== undefined && !isFilled(next[at] ?? "") && next.some(isFilled);
}

/** The new number of each filled line that is still there. */
function movedLines(old: string[], next: string[]): Map<number, number> {
  const [head, tail] = sharedEnds(old, next);
  const changed = loneChange(old, next);
  const hasOthers = old.filter(isFilled).length > 1;
  const unclaimed = new Map<string, number[]>();
  for (let at = next.length - tail - 1; at >= head; at--) {
    const text = next[at] ?? "";
    unclaimed.set(text, [...(unclaimed.get(text) ?? []), at]);
  }
  const place = (text: string, at: number): number | undefined => {
    const now = next[at] ?? "";
    if (at < head || (at === changed && isFilled(now) && (hasOthers || isAlike(text, now)))) return at;
    return at >= old.length - tail ? at + next.length - old.length : unclaimed.get(text)?.pop();
  };
  const moved = new Map<number, number>();
  old.forEach((text, at) => {
    const to = isFilled(text) ? place(text, at) : undefined;
    if (to !== undefined) moved.set(at + 1, to + 1);
  });
  return moved;
}

/** Adds the lines that were corrected where they stand, as when a list is pasted again with some names mended. */
function addCorrected(moved: Map<number, number>, old: string[], next: string[]): void {
  const taken = new Set(moved.values());
  let last = 0;
  old.forEach((text, at) => {
    const isCorrected = !moved.has(at + 1) && !taken.has(last + 1) && isAlike(text, next[last] ?? "");
    if (isCorrected) moved.set(at + 1, last + 1);
    last = moved.get(at + 1) ?? last;
    taken.add(last);
  });
}

/** The choices for a text that has taken an old one's place, or none if most of it is another list. */
export function carriedOver(choices: Choices, oldText: string, text: string): Choices | undefined {
  const [old, next] = [linesOf(oldText), linesOf(text)];
  const moved = movedLines(old, next);
  const shorter = Math.min(old.filter(isFilled).length, next.filter(isFilled).length);
  if (moved.size === 0 || 2 * moved.size < shorter) return undefined;
  addCorrected(moved, old, next);
  const follow = (lines: number[]): number[] => lines.flatMap((line) => moved.get(line) ?? []);
  const startsAlike = moved.get(old.findIndex(isFilled) + 1) === next.findIndex(isFilled) + 1;
  return {
    ...choices,
    header: startsAlike ? choices.header : undefined,
    header_line: moved.get(choices.header_line ?? 0),
    left_out: follow(choices.left_out),
    dismissed: choices.dismissed && follow(choices.dismissed),
    keep: choices.keep && follow(choices.keep),
    // The old text showed what came of these.
    edits: [],
    encoding: undefined,
  };
}
