import type { NotationFunction } from "../../generated/protocol";
import { key } from "../words";
import type { Dialect, Entry } from "./dialect";

/** The type comes from the parser's own table, so `tsc` refuses a function too few or too many. */
const FUNCTIONS: Record<NotationFunction, Entry> = {
  if: ["if(#{TEST}, #{A}, #{B})", key("about-if")],
  abs: ["abs(#{X})", key("about-abs")],
  min: ["min(#{A}, #{B})", key("about-min")],
  max: ["max(#{A}, #{B})", key("about-max")],
  floor: ["floor(#{X})", key("about-floor")],
  ceil: ["ceil(#{X})", key("about-ceil")],
  round: ["round(#{X})", key("about-round")],
  largest_set: ["largest_set(#{H})", key("about-largest-set")],
  longest_straight: ["longest_straight(#{H})", key("about-longest-straight")],
  duel: ["duel(#{A}, #{B})", key("about-duel")],
  pool: ["pool(#{A}, #{B})", key("about-pool")],
  chance: ["chance(#{P})", key("about-chance")],
  cards: ["cards(#{52})", key("about-cards")],
  ranks: ["ranks(#{H})", key("about-ranks")],
  suits: ["suits(#{H})", key("about-suits")],
  draw: ["draw(#{N}, #{H})", key("about-draw")],
  count: ["count(#{H >= N})", key("about-count")],
  only: ["only(#{H >= N})", key("about-only")],
  highest: ["highest(#{H}, #{N})", key("about-highest")],
  lowest: ["lowest(#{H}, #{N})", key("about-lowest")],
  without: ["without(#{H}, #{X})", key("about-without")],
  common: ["common(#{H}, #{X})", key("about-common")],
  has: ["has(#{H}, #{X})", key("about-has")],
  unique: ["unique(#{H})", key("about-unique")],
  sets: ["sets(#{H})", key("about-sets")],
  sorted: ["sorted(#{H})", key("about-sorted")],
  best: ["best(#{A}, #{B})", key("about-best")],
  worst: ["worst(#{A}, #{B})", key("about-worst")],
};

export const NOTATION: Dialect = {
  tokens:
    /(?<comment>(?<!\S)(?<!\{[^{}\n]{0,200})#.*)|(?<text>["“”„][^"“”„\n]*["“”„]?)|(?<variable>\d*[dD](?:\d+|%|(?:F|c)\b|(?=[({]))[\w!]*)|(?<word>[\p{L}_][\p{L}\d_]*)|\d+/gu,
  keywords: new Set(["let", "given", "for", "in", "and", "or", "not", "deck", "subsets", ...Object.keys(FUNCTIONS)]),
  entries: [
    ...Object.values(FUNCTIONS),
    ["let #{N} = #{X};", key("about-let")],
    ["given #{TEST};", key("about-given")],
    ['deck{#{"a":4, "b":6}}', key("about-deck")],
    ["subsets(#{H})", key("about-subsets")],
  ],
  definitions: /\blet\s+([\p{L}][\p{L}\d_]*)/giu,
  naming: /\b(let\s+([\p{L}\d_]*\([^)]*)?|for\s+)$/iu,
};
