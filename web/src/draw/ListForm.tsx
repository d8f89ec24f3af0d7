// Typing, pasting or opening a list, and choosing its columns.

import type { JSX } from "preact";
import type { Outline } from "../../generated/protocol";
import { download } from "../bytes";
import { Button, FileButton, Select, TextArea, Tick } from "../ui/fields";
import { useOpener } from "../ui/hooks";
import { useWords } from "../words";
import { type ListChoices, type ListState, NO_CHOICES } from "./useList";

/** A text box with more than this in it makes the whole page slow, so a longer paste is held as a file is. */
const LONGEST_TYPED = 60_000;

export function ListForm({ state }: { state: ListState }): JSX.Element {
  const t = useWords();
  const { draft, list, outline, set } = state;
  const { held, choices } = draft;
  const choose = (next: Partial<ListChoices>): void => set({ ...draft, choices: { ...choices, ...next } });

  const { open, problem } = useOpener((file) => set({ text: draft.text, held: file, choices: NO_CHOICES }));
  const onPaste = (event: ClipboardEvent): void => {
    const box = event.currentTarget as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_TYPED) return;
    event.preventDefault();
    const text = box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd);
    set({ ...draft, held: { bytes: new TextEncoder().encode(text) } });
  };

  return (
    <>
      {held ? (
        <div class="held">
          <bdi>{held.name ?? t("long-paste")}</bdi>
          <Button look="quiet" onClick={() => set({ text: draft.text, choices: NO_CHOICES })}>
            {t("remove")}
          </Button>
        </div>
      ) : (
        <TextArea
          label={t("options-label")}
          rows={7}
          value={draft.text}
          placeholder={t("options-example")}
          onPaste={onPaste}
          onFile={open}
          onChange={(text) => set({ text, choices: text ? { ...choices, separator: undefined } : NO_CHOICES })}
        />
      )}
      <div class="row">
        <FileButton label={t("open-file")} onFile={open} />
        {list && !held?.name && (
          <Button look="quiet" onClick={() => download(t("list-file-name"), held?.bytes ?? draft.text, "text/plain")}>
            {t("save-list")}
          </Button>
        )}
      </div>
      {problem}
      {!state.survivesReload && <p class="note">{t("list-not-kept")}</p>}
      {list && <Columns outline={outline} choices={choices} choose={choose} />}
      {list && <Tick label={t("unique")} value={choices.unique} onChange={(unique) => choose({ unique })} />}
    </>
  );
}

interface ColumnsProps {
  outline?: Outline;
  choices: ListChoices;
  choose(next: Partial<ListChoices>): void;
}

function Columns({ outline, choices, choose }: ColumnsProps): JSX.Element {
  const t = useWords();
  const { sheets = [], columns = [] } = outline ?? {};
  const [first = "", second = ""] = choices.columns;
  const named = columns.map(({ choice, heading, sample }, i) => {
    return [choice, heading ?? t("column-number", { number: i + 1, sample: sample.join(", ").slice(0, 40) })] as const;
  });
  // A choice outlives an edit that removes its column or header, and must stay in sight to be undone.
  const gone = (value?: string): [string, string][] =>
    value && !named.some(([choice]) => choice === value) ? [[value, value]] : [];
  const column = (label: string, value: string | undefined, onChange: (choice?: string) => void): JSX.Element => (
    <Select
      label={label}
      value={value ?? ""}
      options={[["", "—"], ...named, ...gone(value)]}
      onChange={(choice) => onChange(choice || undefined)}
    />
  );
  const setNames = (...names: (string | undefined)[]): void =>
    choose({ columns: names.filter((name): name is string => !!name) });
  const afresh = { columns: [], weight_column: undefined, id_column: undefined };
  return (
    <>
      {sheets.length > 1 && (
        <Select
          label={t("sheet")}
          value={choices.sheet ?? sheets[0] ?? ""}
          options={sheets.map((name) => [name, name])}
          onChange={(sheet) => choose({ ...afresh, sheet, header: undefined })}
        />
      )}
      {(columns.length > 1 || first || choices.weight_column || choices.id_column) && (
        <>
          <div class="pair">
            {column(t("name-column"), first, (choice) => setNames(choice, second))}
            {column(t("surname-column"), second, (choice) => setNames(first, choice))}
          </div>
          <div class="pair">
            {column(t("weight-column"), choices.weight_column, (weight_column) => choose({ weight_column }))}
            {column(t("id-column"), choices.id_column, (id_column) => choose({ id_column }))}
          </div>
        </>
      )}
      {(columns.length > 0 || choices.header) && (
        <Tick
          label={t("has-header")}
          value={choices.header ?? !!outline?.has_header}
          onChange={(header) => choose({ ...afresh, header })}
        />
      )}
    </>
  );
}
