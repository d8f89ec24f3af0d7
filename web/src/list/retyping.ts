// What becomes of the choices when the text is typed in: they follow their rows, and end with their list.

import type { Choices } from "./draft";

const isFilled = (line: string): boolean => line.trim() !== "";

/** How many items two sequences share at their start, and how many more at their end. */
function sharedEnds(old: ArrayLike<string>, next: ArrayLike<string>): [head: number, tail: number] {
  const most = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === next[head]) head++;
  while (head + tail < most && old[old.length - 1 - tail] === next[next.length - 1 - tail]) tail++;
  return [head, tail];
}

/** Whether a line was only typed in, and not typed over. */
function isAlike(old: string, next: string): boolean {
  const [head, tail] = sharedEnds(old, next);
  return head + tail > 0 && 2 * (head + tail) >= Math.min(old.length, next.length);
}

/** The new number of each filled line that is still there. */
function movedLines(old: string[], next: string[]): Map<number, number> {
  const [head, tail] = sharedEnds(old, next);
  const isOneLine = old.length === next.length && head + tail === old.length - 1;
  const unclaimed = new Map<string, number[]>();
  for (let at = next.length - tail - 1; at >= head; at--) {
    const text = next[at] ?? "";
    unclaimed.set(text, [...(unclaimed.get(text) ?? []), at]);
  }
  const place = (text: string, at: number): number | undefined => {
    if (at < head || (isOneLine && isAlike(text, next[at] ?? ""))) return at;
    return at >= old.length - tail ? at + next.length - old.length : unclaimed.get(text)?.pop();
  };
  const moved = new Map<number, number>();
  old.forEach((text, at) => {
    const to = isFilled(text) ? place(text, at) : undefined;
    if (to !== undefined) moved.set(at + 1, to + 1);
  });
  return moved;
}

/** The choices for a text that has taken an old one's place, or none if most of it is another list. */
export function carriedOver(choices: Choices, oldText: string, text: string): Choices | undefined {
  const [old, next] = [oldText.split("\n"), text.split("\n")];
  const moved = movedLines(old, next);
  const shorter = Math.min(old.filter(isFilled).length, next.filter(isFilled).length);
  if (moved.size === 0 || 2 * moved.size < shorter) return undefined;
  const startsAlike = moved.get(old.findIndex(isFilled) + 1) === next.findIndex(isFilled) + 1;
  return {
    ...choices,
    header: startsAlike ? choices.header : undefined,
    header_line: moved.get(choices.header_line ?? 0),
    left_out: choices.left_out.flatMap((line) => moved.get(line) ?? []),
    keep: choices.keep?.flatMap((line) => moved.get(line) ?? []),
    // The old text showed what came of these.
    edits: [],
    encoding: undefined,
  };
}
