// Choosing who enters without changing the file: by what a column says, or by another file of people.

import type { JSX } from "preact";
import type { Preview } from "../../generated/protocol";
import { Held } from "../rules/NameRules";
import { useRecords } from "../rules/useRecords";
import { FileButton, Select, TextField } from "../ui/fields";
import { key, useWords } from "../words";
import { type Choices, choose, keptDraft, typeOn } from "./draft";
import { columnOptions, including, type Option } from "./Reading";

const SIGNS = [
  ["=", key("sign-is")],
  ["!=", key("sign-is-not")],
  [">=", key("sign-at-least")],
  ["<=", key("sign-at-most")],
  [">", key("sign-above")],
  ["<", key("sign-below")],
] as const;

/** The signs that compare words come first. */
const SIGNS_FOR_WORDS = 2;

/** No row has this value, so nothing is drawn until one is chosen. A guess could be "No". */
const UNCHOSEN = "…";

interface Props {
  choices: Choices;
  preview: Preview;
  showsCells?: boolean;
}

/** A choice that is not made is left out of the question, so that the question is the same as before it was made. */
const unlessEmpty = <T,>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

export function Choosing({ choices, preview, showsCells }: Props): JSX.Element {
  const t = useWords();
  const { filters = [], excepted = [], show_columns = [] } = choices;
  const hasColumns = preview.columns.length > 1;
  const { open, problem } = useRecords("people", (reply, name) => {
    if (reply.kind === "named") choose({ excepted: [...excepted, { name, people: reply.names }] });
  });
  const setFilter = (place: number, filter?: string, isTyped = false): void => {
    const changed = { ...choices, filters: unlessEmpty(filters.toSpliced(place, 1, ...(filter ? [filter] : []))) };
    if (isTyped) typeOn({ ...keptDraft.value, choices: changed });
    else choose(changed);
  };
  const shown = show_columns[0] ?? "";
  return (
    <div class="choosing">
      {[...filters, ...(hasColumns ? [""] : [])].map((filter, place) => (
        <Filter
          key={place}
          label={place === 0 ? t("only-rows-where") : t("and-where")}
          filter={filter}
          preview={preview}
          onChange={(changed, isTyped) => setFilter(place, changed, isTyped)}
        />
      ))}
      {((showsCells && hasColumns) || shown) && (
        <Select
          label={t("show-beside")}
          value={shown}
          options={including(shown, [["", t("show-nothing")], ...columnOptions(preview)])}
          onChange={(column) => choose({ show_columns: column ? [column] : undefined })}
        />
      )}
      <div class="name-rules">
        {excepted.map((file) => (
          <Held
            text={t("people-excepted", { count: file.people.length, file: file.name })}
            onRemove={() => choose({ excepted: unlessEmpty(excepted.filter((one) => one !== file)) })}
          />
        ))}
        <FileButton label={t("open-excepted")} look="quiet" onFile={open} />
        {problem}
      </div>
    </div>
  );
}

interface FilterProps {
  label: string;
  /** As the command line takes it, with its column by number. It is empty until a column is chosen. */
  filter: string;
  preview: Preview;
  onChange(filter?: string, isTyped?: boolean): void;
}

function Filter({ label, filter, preview, onChange }: FilterProps): JSX.Element {
  const t = useWords();
  const [, column = "", sign = "=", value = ""] = /^(\d+)(!=|<=|>=|=|<|>) (.*)$/s.exec(filter) ?? [];
  const find = (number: string) => preview.columns.find((one) => String(one.number) === number);
  const { choices = [], is_numeric } = find(column) ?? {};
  const start = (number: string): void => {
    const hasChoices = (find(number)?.choices.length ?? 0) > 0;
    onChange(number ? `${number}${hasChoices ? `= ${UNCHOSEN}` : "!= "}` : undefined);
  };
  const signs = SIGNS.slice(0, is_numeric ? undefined : SIGNS_FOR_WORDS).map(([one, word]): Option => [one, t(word)]);
  const cells = choices.map((cell): Option => [cell, cell]);
  const isFromMenu = choices.length > 0 && (sign === "=" || sign === "!=");
  return (
    <div class="filter">
      <Select
        label={label}
        value={column}
        options={including(column, [["", t("any-row")], ...columnOptions(preview)])}
        onChange={start}
      />
      {column && (
        <Select
          label={t("filter-sign")}
          value={sign}
          options={including(sign, signs)}
          onChange={(other) => onChange(`${column}${other} ${value}`)}
        />
      )}
      {column && isFromMenu && (
        <Select
          label={t("filter-value")}
          value={value}
          options={including(value, [...cells, ["", t("filter-empty")]])}
          onChange={(cell) => onChange(`${column}${sign} ${cell}`)}
        />
      )}
      {column && !isFromMenu && (
        <TextField
          label={t("filter-value")}
          value={value}
          placeholder={t("filter-empty")}
          onChange={(cell) => onChange(`${column}${sign} ${cell}`, true)}
        />
      )}
    </div>
  );
}
