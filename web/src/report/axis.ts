// The axis along a chart, whose rows are evenly spaced whatever their numbers are.

import type { Chart } from "../../generated/protocol";

/** More marks than this would run together. */
const MOST_MARKS = 8;

/** The rows that the axis jumps to: those further from the row before than the nearest two are from each other. */
export function skips({ rows, ordered }: Chart): number[] {
  const gaps = rows.flatMap(({ value }, row) => {
    const before = rows[row - 1]?.value ?? null;
    return ordered && value !== null && before !== null ? { row, gap: value - before } : [];
  });
  // A group at either end may be cut short, so the others set the usual gap if there are enough of them.
  const usual = (gaps.length > 4 ? gaps.slice(1, -1) : gaps).reduce((least, { gap }) => Math.min(least, gap), Infinity);
  return gaps.filter(({ gap }) => gap > usual).map(({ row }) => row);
}

/** The jumps that get a mark of their own. */
export function markedSkips(chart: Chart): number[] {
  const all = skips(chart);
  return all.length > MOST_MARKS ? [] : all;
}

/**
 * The rows whose labels fit, where each takes the room of `least` rows. First come those at which the scale changes:
 * an end that stands for several results, and both sides of a jump. The rest are evenly spaced, and on round numbers
 * where there are any.
 */
export function labelled(chart: Chart, least: number): number[] {
  const { rows, ordered } = chart;
  const last = rows.length - 1;
  const ends = [0, last].filter((row) => ordered && rows[row]?.value === null);
  const jumps = markedSkips(chart);
  // Groups have no round numbers, so their labels share out the room between the ends.
  const every = rows.every(({ value }) => ordered && value === null)
    ? Math.floor(last / Math.floor(last / Math.ceil(least))) || 1
    : ([1, 2, 5, 10, 20, 25, 50].find((round) => round >= least) ?? Math.ceil(least));
  const first = Math.max(
    0,
    rows.findIndex(({ value }) => value !== null && value % every === 0),
  );
  const even = rows.map((_, row) => row).filter((row) => row % every === first % every);
  const chosen: number[] = [];
  for (const row of [...ends, ...jumps.map((jump) => jump - 1), ...jumps, ...even]) {
    if (chosen.every((other) => other !== row && Math.abs(other - row) >= least)) chosen.push(row);
  }
  return chosen.sort((a, b) => a - b);
}
