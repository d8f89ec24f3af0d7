// What each fix that is offered for a list does to its choices.

import type { Fix, Preview, Split } from "../../generated/protocol";
import { choose, type Draft, dismiss, keep, NO_CHOICES, NO_LIST, replace } from "./draft";

export interface Table {
  draft: Draft;
  /** Missing unless it is of the list as it now is. */
  preview?: Preview;
  turnTo(line: number): void;
  edit(line: number): void;
}

export function splitBy({ draft, preview }: Table, split: Split): void {
  const { choices } = draft;
  const weight_column = split === "tickets" ? "2" : undefined;
  const columns = { columns: [], weight_column, id_column: undefined, filters: undefined, show_columns: undefined };
  const parted = { ...choices, ...columns, equal: undefined, split };
  // Changed cells have no place among other columns, so they go into the text.
  const text = choices.edits.length > 0 ? preview?.text : undefined;
  if (typeof text !== "string") replace({ ...draft, choices: parted });
  else replace({ name: draft.name, text, choices: { ...parted, edits: [], encoding: undefined } });
}

export function readSheet(draft: Draft, sheet: string): void {
  replace({ ...draft, choices: { ...NO_CHOICES, excepted: draft.choices.excepted, sheet } });
}

export function repair(table: Table, fix: Fix): (() => void) | undefined {
  switch (fix.kind) {
    case "read-as-lines":
      return () => splitBy(table, "lines");
    case "read-as-columns":
      return () => splitBy(table, { at: fix.separator });
    case "read-tickets":
      return () => (fix.column ? choose({ weight_column: String(fix.column) }) : splitBy(table, "tickets"));
    case "equal":
      return () => choose({ equal: true });
    case "header":
      return () => choose({ header: undefined, header_line: fix.line });
    case "no-header":
      return () => choose({ header: false, header_line: undefined });
    case "keep":
    case "apart":
    case "together":
      return () => keep(fix.lines);
    case "as-written":
      return () => keep([fix.line]);
    case "leave-out":
      return () => {
        dismiss(fix.lines);
        table.turnTo(fix.lines[0] ?? 1);
      };
    case "edit-row":
      return () => table.edit(fix.line);
    case "id-column":
      return () => choose({ id_column: String(fix.column) });
    case "trust-ids":
      return () => choose({ trust_ids: true });
    case "sheet":
      return () => readSheet(table.draft, fix.name);
    case "rewrite":
      return () => replace({ ...NO_LIST, text: fix.entries.join("\n") });
    default:
      return undefined;
  }
}
