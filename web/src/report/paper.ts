// Tables for paper, where nothing scrolls: one that is too wide goes in parts, each under the same first column.

import type { Table } from "../../generated/protocol";

/** The characters that fit across A4 in a table's type, and those that the padding of a cell takes. */
const ACROSS = 88;
const PADDING = 3;

/** A longer word than this, such as a roll or a name, may be broken over lines. */
const LONGEST_WORD = 24;

/** Only a figure with every digit is longer than this, and must be broken to fit a sheet. */
const LONGEST_FIGURE = 58;

const longestWord = (text: string): number => text.split(" ").reduce((most, word) => Math.max(most, word.length), 0);

const longestWhole = (isFigure?: boolean): number => (isFigure ? LONGEST_FIGURE : LONGEST_WORD);

export const mayBreak = (text: string, isFigure?: boolean): boolean => longestWord(text) > longestWhole(isFigure);

function widthOf({ columns, rows }: Table, column: number): number {
  const { heading = "", figures } = columns[column] ?? {};
  const widest = rows.reduce((most, row) => Math.max(most, longestWord(row[column]?.text ?? "")), 0);
  return Math.max(Math.min(longestWord(heading), LONGEST_WORD), Math.min(widest, longestWhole(figures))) + PADDING;
}

export function partsForPaper(table: Table): Table[] {
  // A column with no heading belongs with the one before it.
  const groups: number[][] = [];
  table.columns.forEach(({ heading }, column) => {
    if (column > 1 && !heading) groups.at(-1)?.push(column);
    else if (column > 0) groups.push([column]);
  });
  const room = ACROSS - widthOf(table, 0);
  const parts: { columns: number[]; width: number }[] = [];
  for (const columns of groups) {
    const width = columns.reduce((sum, column) => sum + widthOf(table, column), 0);
    const last = parts.at(-1);
    if (last && last.width + width <= room)
      parts[parts.length - 1] = { columns: [...last.columns, ...columns], width: last.width + width };
    else parts.push({ columns, width });
  }
  if (parts.length < 2) return [table];
  return parts.map(({ columns }) => {
    const some = <T>(cells: T[]): T[] => cells.filter((_, column) => column === 0 || columns.includes(column));
    return { columns: some(table.columns), rows: table.rows.map(some) };
  });
}
