// Made from the library's table of built-in functions, by crates/tirada-app/tests/catalogue/functions.rs.

import { key } from "../words";
import type { Entry } from "./dialect";

export const FUNCTIONS: Record<string, Entry> = {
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
  cards: ["cards(#{N|52})", key("about-cards")],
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
  choose: ["choose(#{N|49}, #{K|6})", key("about-choose")],
  factorial: ["factorial(#{N|5})", key("about-factorial")],
  shuffle: ["shuffle(#{H|3d4})", key("about-shuffle")],
  at: ["at(#{T|(0, 1, 5)}, #{I|d3})", key("about-at")],
};
