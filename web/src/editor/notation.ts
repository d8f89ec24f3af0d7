import { key } from "../words";
import type { Dialect } from "./dialect";
import { FUNCTIONS } from "./functions";

export const NOTATION: Dialect = {
  tokens:
    /(?<comment>(?<!\S)(?<!\{[^{}\n]{0,200})#.*)|(?<text>["“”„][^"“”„\n]*["“”„]?)|(?<variable>\d*[dD](?:\d+|%|(?:F|c)\b|(?=[({]))[\w!]*)|(?<word>[\p{L}_][\p{L}\d_]*)|\d+/gu,
  keywords: new Set([
    "let",
    "given",
    "until",
    "for",
    "in",
    "and",
    "or",
    "not",
    "deck",
    "subsets",
    ...Object.keys(FUNCTIONS),
  ]),
  entries: [
    ...Object.values(FUNCTIONS),
    ["let #{N|x} = #{X|d6};", key("about-let")],
    // These test a roll that has a name, and their example tests the nearest.
    ["given #{TEST|$1 > 1};", key("about-given"), /^.*\blet\s+([\p{L}][\p{L}\d_]*)\s*=.*;/isu],
    ["until #{TEST|$1 > 1}", key("about-until"), /\blet\s+([\p{L}][\p{L}\d_]*)\s*=[^;]*[^;\s]\s+$/iu],
    ['deck{#{"a":4, "b":6|"a":4, "b":6}}', key("about-deck")],
    ["subsets(#{H|3d6})", key("about-subsets"), /\bin\s+$/i],
  ],
  definitions: /\blet\s+([\p{L}][\p{L}\d_]*)/giu,
  naming: /\b(let\s+([\p{L}\d_]*\([^)]*)?|for\s+)$/iu,
};
