import type { Refusal } from "../../generated/protocol";

/** A part of a text, in the UTF-16 units that strings and text boxes count. */
export interface Place {
  start: number;
  end: number;
}

/** Where a refusal points, if it is of this very text. A mistake at the very end marks what comes before it. */
export function placeOf(text: string, refusal?: Refusal): Place | undefined {
  if (!refusal?.span || refusal.input !== text) return undefined;
  // Spans count characters.
  const units = (characters: number): number => [...text].slice(0, characters).join("").length;
  const start = Math.max(0, Math.min(units(refusal.span.start), text.trimEnd().length - 1));
  return { start, end: Math.min(text.length, Math.max(units(refusal.span.end), start + 1)) };
}

/** A text box has only one kind of line break, and the places of mistakes must be its places. */
export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");
