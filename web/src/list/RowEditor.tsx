// Changing a row or adding one, with a field for each column, which fits a phone however wide the table is.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Preview, PreviewRow } from "../../generated/protocol";
import { Button, TextField } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { actOnce } from "../ui/once";
import { useWords } from "../words";
import { editCells } from "./draft";

interface Editing {
  line: number;
  isNew: boolean;
  /** The column that has the focus at first. */
  first?: number;
  cells: { column: number; heading?: string; old: string; text: string }[];
}

const keptEditing = kept<Editing | undefined>("row", undefined);

/** Without a row it is a new one. */
export function editRow(preview: Preview, row?: PreviewRow, first = preview.names[0], tap?: MouseEvent): void {
  if (tap) actOnce(tap);
  const cells = preview.columns
    .filter((column) => column.is_shown)
    .map(({ number, label, is_headed }, i) => {
      const old = row?.cells[i] ?? "";
      return { column: number, heading: is_headed ? label : undefined, old, text: old };
    });
  keptEditing.value = { line: row?.line ?? preview.next_line, isNew: !row, first, cells };
}

export function RowEditor({ onSaved }: { onSaved(line: number): void }): JSX.Element | null {
  const [editing] = useKept(keptEditing);
  return editing ? <Editor editing={editing} onSaved={onSaved} /> : null;
}

function Editor({ editing, onSaved }: { editing: Editing; onSaved(line: number): void }): JSX.Element {
  const t = useWords();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const { line, isNew, first, cells } = editing;
  useLayoutEffect(() => {
    dialog.current?.showModal();
    document.getElementById(`${id}-${first}`)?.focus();
  }, []);
  const close = (): void => {
    // Closing it gives the focus back to the control that opened it.
    dialog.current?.close();
    keptEditing.value = undefined;
  };
  const save = (event: Event): void => {
    event.preventDefault();
    const edits = cells.filter(({ old, text }) => old !== text).map(({ column, text }) => ({ line, column, text }));
    close();
    if (edits.length === 0) return;
    editCells(edits);
    onSaved(line);
  };
  return (
    <dialog ref={dialog} class="row-editor" aria-labelledby={id} onCancel={close}>
      <form class="fields" onSubmit={save}>
        <h2 id={id}>{isNew ? t("new-row") : t("edited-row", { line: String(line) })}</h2>
        {cells.map((cell, i) => (
          <TextField
            key={cell.column}
            id={`${id}-${cell.column}`}
            label={cell.heading ?? (cells.length > 1 ? t("column-number", { number: cell.column }) : t("use-name"))}
            value={cell.text}
            onChange={(text) => {
              keptEditing.value = { ...editing, cells: cells.with(i, { ...cell, text }) };
            }}
          />
        ))}
        <div class="row">
          <Button once onClick={close}>
            {t("cancel")}
          </Button>
          <button type="submit" class="accept" onClick={actOnce}>
            {t("save-row")}
          </button>
        </div>
      </form>
    </dialog>
  );
}
