import type { ComponentChildren } from "preact";

/** A word with a sign between digits, as in 4.7740e-5 %, 10–14 or 123…789, after which a browser would start a new line. */
const BREAKABLE = /^[^ ]{0,30}\d(e-|–|…)\d[^ ]{0,30}$/;

/** A text whose numbers each stay on one line, unless one is longer than the line. Copying it gives the same text. */
export function unbroken(text: string): ComponentChildren {
  // A fraction may be parted at its stroke.
  const words = text.split(/( |(?<=\d\/))/);
  if (!words.some((word) => BREAKABLE.test(word))) return text;
  return words.map((word) => (BREAKABLE.test(word) ? <span class="number">{word}</span> : word));
}
