import type { NotationFunction } from "../../generated/protocol";
import { key } from "../words";
import type { Dialect, Entry } from "./dialect";

/** The type comes from the parser's own table, so `tsc` refuses a function too few or too many. */
const FUNCTIONS: Record<NotationFunction, Entry> = {
  if: ["if(#{TEST|d20 >= 10}, #{A|d8}, #{B|0})", key("about-if")],
  abs: ["abs(#{X|d6 - d6})", key("about-abs")],
  min: ["min(#{A|d20}, #{B|d20})", key("about-min")],
  max: ["max(#{A|d20}, #{B|d20})", key("about-max")],
  floor: ["floor(#{X|d6 / 2})", key("about-floor")],
  ceil: ["ceil(#{X|d6 / 2})", key("about-ceil")],
  round: ["round(#{X|d6 / 2})", key("about-round")],
  largest_set: ["largest_set(#{H|5d6})", key("about-largest-set")],
  longest_straight: ["longest_straight(#{H|5d6})", key("about-longest-straight")],
  duel: ["duel(#{A|3d6}, #{B|2d6})", key("about-duel")],
  pool: ["pool(#{A|2d6}, #{B|d8})", key("about-pool")],
  chance: ["chance(#{P|1/6})", key("about-chance")],
  cards: ["cards(#{52|52})", key("about-cards")],
  ranks: ["ranks(#{H|draw(1, cards(52))})", key("about-ranks")],
  suits: ["suits(#{H|draw(1, cards(52))})", key("about-suits")],
  draw: ["draw(#{N|1}, #{H|cards(52)})", key("about-draw")],
  count: ["count(#{H >= N|5d6 >= 5})", key("about-count")],
  only: ["only(#{H >= N|5d6 >= 5})", key("about-only")],
  highest: ["highest(#{H|4d6}, #{N|3})", key("about-highest")],
  lowest: ["lowest(#{H|4d6}, #{N|3})", key("about-lowest")],
  without: ["without(#{H|4d6}, #{X|1})", key("about-without")],
  common: ["common(#{H|4d6}, #{X|4d6})", key("about-common")],
  has: ["has(#{H|4d6}, #{X|6})", key("about-has")],
  unique: ["unique(#{H|4d6})", key("about-unique")],
  sets: ["sets(#{H|5d6})", key("about-sets")],
  sorted: ["sorted(#{H|3d6})", key("about-sorted")],
  best: ["best(#{A|d6}, #{B|3})", key("about-best")],
  worst: ["worst(#{A|d6}, #{B|3})", key("about-worst")],
};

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
