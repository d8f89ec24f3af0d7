// Choosing the columns of a list that rules read.
//
// A chosen column is kept as its number and its heading, as in `3:Home`, so that a rule follows its heading into another
// list and never reads what has taken its place. While the list lacks that heading it has no number: `:Home`.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useReply } from "../engine/useReply";
import { choose } from "../list/draft";
import type { ListState } from "../list/useList";
import { Select, Tick } from "../ui/fields";
import { useWords } from "../words";

export function numberOf(column: string): string {
  return column.split(":", 1)[0] ?? "";
}

function headingOf(column: string): string {
  return column.slice(numberOf(column).length + 1);
}

export function isLost(column: string): boolean {
  return column.startsWith(":");
}

export interface Columns {
  /** Each column that a rule may read and its label, with any `chosen` that the list has lost. */
  options(chosen: string[]): [column: string, label: string][];
  /** Where a chosen column is in the list at hand. */
  followed(column: string): string;
  /** A column that was guessed to be part of the names stops being so once a rule reads it. */
  take(column: string): void;
}

export function useColumns({ list }: ListState): Columns {
  const t = useWords();
  const window = { size: 1, page: 0, find: "" };
  const { reply, state } = useReply(list && { want: "preview", list, window }, { subject: list?.source });
  const { columns = [], names = [] } = reply?.kind === "previewed" ? reply.preview : {};
  const labels = new Map(columns.map((one) => [`${one.number}${one.is_headed ? `:${one.label}` : ""}`, one.label]));
  const all = [...labels.keys()];
  const label = (column: string): string =>
    isLost(column)
      ? t("lost-column", { heading: headingOf(column) })
      : labels.get(column) || headingOf(column) || t("column-number", { number: numberOf(column) });
  return {
    options(chosen) {
      const offered = all.filter((column) => numberOf(column) !== String(names[0]));
      return [...new Set([...offered, ...chosen.filter(Boolean)])].map((column) => [column, label(column)]);
    },
    followed(column) {
      if (!column || !list || state !== "done" || all.length === 0 || labels.has(column)) return column;
      const heading = headingOf(column);
      if (!heading) return all.find((one) => numberOf(one) === column) ?? column;
      return all.find((one) => headingOf(one).toLowerCase() === heading.toLowerCase()) ?? `:${heading}`;
    },
    take(column) {
      const others = names.map(String).filter((one) => one !== numberOf(column));
      if (others.length > 0 && others.length < names.length) choose({ columns: others });
    },
  };
}

/** Keeps some chosen columns on their headings as the list changes. */
function useFollowing(columns: Columns, chosen: string[], onMoved: (chosen: string[]) => void): void {
  const moved = chosen.map(columns.followed);
  useLayoutEffect(() => {
    if (moved.some((column, i) => column !== chosen[i])) onMoved(moved);
  });
}

interface MenuProps {
  label: string;
  columns: Columns;
  /** Empty for none. */
  value: string;
  onChange(column: string): void;
}

/** It is left out where the list has no column to offer. */
export function ColumnMenu({ label, columns, value, onChange }: MenuProps): JSX.Element | null {
  const t = useWords();
  useFollowing(columns, [value], ([moved = ""]) => onChange(moved));
  const options = columns.options([value]);
  const change = (column: string): void => {
    columns.take(column);
    onChange(column);
  };
  if (options.length === 0) return null;
  return <Select label={label} value={value} options={[["", t("no-column")], ...options]} onChange={change} />;
}

/** The same, where several may be chosen. */
export function ColumnTicks(props: {
  label: string;
  columns: Columns;
  chosen: string[];
  onChange(chosen: string[]): void;
}): JSX.Element | null {
  const { label, columns, chosen, onChange } = props;
  useFollowing(columns, chosen, onChange);
  const options = columns.options(chosen);
  const tick = (column: string, isChosen: boolean): void => {
    if (isChosen) columns.take(column);
    onChange(isChosen ? [...chosen, column] : chosen.filter((one) => one !== column));
  };
  if (options.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="row ticks">
        {options.map(([column, heading]) => (
          <Tick key={column} label={heading} value={chosen.includes(column)} onChange={(is) => tick(column, is)} />
        ))}
      </div>
    </fieldset>
  );
}
