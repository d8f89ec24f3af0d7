import type { AnyDiceFunction } from "../../generated/protocol";
import type { Dialect, Entry } from "../editor/dialect";
import { key } from "../words";

/** The type comes from the interpreter's own table, so `tsc` refuses a function too few or too many. */
const FUNCTIONS: Record<AnyDiceFunction, Entry> = {
  "absolute ?": ["[absolute #{X|d6 - 4}]", key("about-abs")],
  "? contains ?": ["[#{S|4d6} contains #{N|2}]", key("about-contains")],
  "count ? in ?": ["[count #{V|6} in #{S|4d6}]", key("about-count-in")],
  "explode ?": ["[explode #{D|d6}]", key("about-explode")],
  "highest ? of ?": ["[highest #{N|2} of #{D|4d6}]", key("about-highest-of")],
  "highest ? of ? and ?": ["[highest #{N|2} of #{D|4d6} and #{E|d8}]", key("about-highest-of")],
  "highest ? of ? and ? and ?": ["[highest #{N|2} of #{D|4d6} and #{E|d8} and #{F|d10}]", key("about-highest-of")],
  "lowest ? of ?": ["[lowest #{N|2} of #{D|4d6}]", key("about-lowest-of")],
  "lowest ? of ? and ?": ["[lowest #{N|2} of #{D|4d6} and #{E|d8}]", key("about-lowest-of")],
  "lowest ? of ? and ? and ?": ["[lowest #{N|2} of #{D|4d6} and #{E|d8} and #{F|d10}]", key("about-lowest-of")],
  "middle ? of ?": ["[middle #{N|2} of #{D|4d6}]", key("about-middle-of")],
  "highest of ? and ?": ["[highest of #{A|d6} and #{B|d8}]", key("about-max")],
  "lowest of ? and ?": ["[lowest of #{A|d6} and #{B|d8}]", key("about-min")],
  "maximum of ?": ["[maximum of #{D|4d6}]", key("about-maximum")],
  "reverse ?": ["[reverse #{S|4d6}]", key("about-reverse")],
  "sort ?": ["[sort #{S|4d6}]", key("about-sort")],
};

export const ANYDICE: Dialect = {
  tokens: /(?<comment>\\[^\\]*\\?)|(?<text>"[^"]*"?)|(?<variable>[A-Z_]+)|(?<word>[a-z]+)/gu,
  keywords: new Set(["output", "named", "function", "result", "if", "else", "loop", "over", "set", "to"]),
  entries: [
    ...Object.values(FUNCTIONS),
    ["output #{D|4d6}", key("about-output")],
    ["loop #{N|N} over {#{1..6|1..6}} { #{…|output Nd6} }", key("about-loop")],
    ["function: #{name X:n|double X:n} { result: #{X|2 * X} }", key("about-function")],
  ],
  definitions: /\b([A-Z_]+)\s*:/g,
  naming: /\bfunction\s*:[^{]*$/,
};
