import type { AnyDiceFunction } from "../../generated/protocol";
import type { Dialect, Entry } from "../editor/dialect";
import { key } from "../words";

/** The type comes from the interpreter's own table, so `tsc` refuses a function too few or too many. */
const FUNCTIONS: Record<AnyDiceFunction, Entry> = {
  "absolute ?": ["[absolute #{X}]", key("about-abs")],
  "? contains ?": ["[#{S} contains #{N}]", key("about-contains")],
  "count ? in ?": ["[count #{V} in #{S}]", key("about-count-in")],
  "explode ?": ["[explode #{D}]", key("about-explode")],
  "highest ? of ?": ["[highest #{N} of #{D}]", key("about-highest-of")],
  "highest ? of ? and ?": ["[highest #{N} of #{D} and #{E}]", key("about-highest-of")],
  "highest ? of ? and ? and ?": ["[highest #{N} of #{D} and #{E} and #{F}]", key("about-highest-of")],
  "lowest ? of ?": ["[lowest #{N} of #{D}]", key("about-lowest-of")],
  "lowest ? of ? and ?": ["[lowest #{N} of #{D} and #{E}]", key("about-lowest-of")],
  "lowest ? of ? and ? and ?": ["[lowest #{N} of #{D} and #{E} and #{F}]", key("about-lowest-of")],
  "middle ? of ?": ["[middle #{N} of #{D}]", key("about-middle-of")],
  "highest of ? and ?": ["[highest of #{A} and #{B}]", key("about-max")],
  "lowest of ? and ?": ["[lowest of #{A} and #{B}]", key("about-min")],
  "maximum of ?": ["[maximum of #{D}]", key("about-maximum")],
  "reverse ?": ["[reverse #{S}]", key("about-reverse")],
  "sort ?": ["[sort #{S}]", key("about-sort")],
};

export const ANYDICE: Dialect = {
  tokens: /(?<comment>\\[^\\]*\\?)|(?<text>"[^"]*"?)|(?<variable>[A-Z_]+)|(?<word>[a-z]+)/gu,
  keywords: new Set(["output", "named", "function", "result", "if", "else", "loop", "over", "set", "to"]),
  entries: [
    ...Object.values(FUNCTIONS),
    ["output #{D}", key("about-output")],
    ["loop #{N} over {#{1..6}} { #{} }", key("about-loop")],
    ["function: #{name X:n} { result: #{X} }", key("about-function")],
  ],
  definitions: /\b([A-Z_]+)\s*:/g,
  naming: /\bfunction\s*:[^{]*$/,
};
