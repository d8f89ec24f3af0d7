// Choosing the columns of a list that rules read.

import type { JSX } from "preact";
import { useReply } from "../engine/useReply";
import { choose } from "../list/draft";
import type { ListState } from "../list/useList";
import { Select } from "../ui/fields";
import { useWords } from "../words";

export interface Columns {
  /** The number and the label of each column that a rule may read, with any `chosen` that the list has lost. */
  options(chosen: string[]): [value: string, label: string][];
  /** A column that was guessed to be part of the names stops being so once a rule reads it. */
  take(column: string): void;
}

export function useColumns({ list }: ListState): Columns {
  const t = useWords();
  const window = { size: 1, page: 0, find: "" };
  const { reply } = useReply(list && { want: "preview", list, window }, { subject: list?.source });
  const { columns = [], names = [] } = reply?.kind === "previewed" ? reply.preview : {};
  const labels = new Map(columns.map(({ number, label }) => [String(number), label]));
  return {
    options(chosen) {
      const offered = [...labels.keys()].filter((column) => column !== String(names[0]));
      const all = new Set([...offered, ...chosen.filter(Boolean)]);
      return [...all].map((column) => [column, labels.get(column) || t("column-number", { number: column })]);
    },
    take(column) {
      const others = names.map(String).filter((one) => one !== column);
      if (others.length > 0 && others.length < names.length) choose({ columns: others });
    },
  };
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
  const options = columns.options([value]);
  const change = (column: string): void => {
    columns.take(column);
    onChange(column);
  };
  if (options.length === 0) return null;
  return <Select label={label} value={value} options={[["", t("no-column")], ...options]} onChange={change} />;
}
