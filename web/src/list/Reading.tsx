// The menus that say how a list is read. They show what the library has guessed until the user chooses.

import type { JSX } from "preact";
import type { Preview, Split } from "../../generated/protocol";
import { Select } from "../ui/fields";
import { key, useWords } from "../words";
import { type Choices, choose, type Draft } from "./draft";
import { readSheet } from "./mending";

/** A name and two surnames. */
const MOST_JOINED = 3;

const SPLITS = [
  ["lines", key("split-lines")],
  ["tickets", key("split-tickets")],
  ["recipients", key("split-recipients")],
  ["\t", key("split-tabs")],
  [";", key("split-semicolons")],
  [",", key("split-commas")],
  ["|", key("split-bars")],
] as const;

const ENCODINGS = [
  ["windows-1252", key("script-western")],
  ["macintosh", key("script-western")],
  ["ISO-8859-15", key("script-western")],
  ["windows-1250", key("script-central")],
  ["ISO-8859-2", key("script-central")],
  ["windows-1251", key("script-cyrillic")],
  ["KOI8-U", key("script-cyrillic")],
  ["windows-1253", key("script-greek")],
  ["windows-1254", key("script-turkish")],
  ["windows-1255", key("script-hebrew")],
  ["windows-1256", key("script-arabic")],
  ["windows-1257", key("script-baltic")],
  ["windows-1258", key("script-vietnamese")],
  ["windows-874", key("script-thai")],
  ["GBK", key("script-chinese")],
  ["Big5", key("script-chinese")],
  ["Shift_JIS", key("script-japanese")],
  ["EUC-KR", key("script-korean")],
  ["UTF-16LE", key("script-any")],
  ["UTF-16BE", key("script-any")],
] as const;

export type Option = readonly [value: string, label: string];

/** A menu that lacked its value would show another one than is drawn with. */
export function including(value: string, options: Option[]): Option[] {
  return options.some(([one]) => one === value) ? options : [...options, [value, value]];
}

export function SheetMenu({ draft, preview }: { draft: Draft; preview: Preview }): JSX.Element | null {
  const t = useWords();
  const sheet = draft.choices.sheet ?? preview.sheet ?? "";
  if (preview.sheets.length < 2 && !draft.choices.sheet) return null;
  const options = preview.sheets.map((name): Option => [name, name]);
  return (
    <Select
      label={t("sheet")}
      value={sheet}
      options={including(sheet, options)}
      onChange={(other) => readSheet(draft, other)}
    />
  );
}

interface Props {
  choices: Choices;
  preview: Preview;
  takesTickets: boolean;
  /** Whether it is a text that no guess of its encoding could read. */
  isGarbled: boolean;
  splitBy(split: Split): void;
}

export function Reading({ choices, preview, takesTickets, isGarbled, splitBy }: Props): JSX.Element {
  const t = useWords();
  const { top, columns } = preview;
  const split = choices.split ?? preview.split;
  const parting = typeof split === "string" ? split : split?.at;
  const encoding = choices.encoding ?? preview.guessed_encoding ?? "";
  const header = String(choices.header_line ?? (choices.header === false ? "" : (preview.header ?? "")));
  const rows = top.map(({ line, label }): Option => [String(line), `${line}: ${label}`]);
  const splits = SPLITS.map(([value, label]): Option => [value, t(label)]);
  const encodings = ENCODINGS.map(([name, script]): Option => [name, `${t(script)} (${name})`]);
  const hasColumns = columns.length > 1 || choices.columns.length > 0 || choices.weight_column || choices.id_column;
  return (
    <div class="reading">
      {hasColumns && <ColumnMenus choices={choices} preview={preview} takesTickets={takesTickets} />}
      {top.length > 0 && (
        <Select
          label={t("header-row")}
          value={header}
          options={including(header, [["", t("no-header-row")], ...rows])}
          onChange={(line) => choose({ header: line ? undefined : false, header_line: line ? +line : undefined })}
        />
      )}
      {parting && (
        <Select
          label={t("columns-parted-by")}
          value={parting}
          options={including(parting, splits)}
          onChange={(value) =>
            splitBy(value === "lines" || value === "tickets" || value === "recipients" ? value : { at: value })
          }
        />
      )}
      {(encoding || isGarbled) && (
        <Select
          label={t("encoding")}
          value={encoding}
          options={including(encoding, encodings)}
          onChange={(other) => choose({ encoding: other || undefined })}
        />
      )}
    </div>
  );
}

export function columnOptions({ columns }: Preview): Option[] {
  return columns.map(({ number, label }) => [String(number), `${number}: ${label}`]);
}

function ColumnMenus({
  choices,
  preview,
  takesTickets,
}: Pick<Props, "choices" | "preview" | "takesTickets">): JSX.Element {
  const t = useWords();
  const columns = columnOptions(preview);
  const names = choices.columns.length > 0 ? choices.columns : preview.names.map(String);
  const menu = (label: string, value = "", onChange: (column?: string) => void, isNeeded = false): JSX.Element => (
    <Select
      label={label}
      value={value}
      options={including(value, isNeeded ? columns : [["", t("no-column")], ...columns])}
      onChange={(column) => onChange(column || undefined)}
    />
  );
  // One column may stand in two menus, so that neither choice undoes the other, whichever is made first.
  const setName = (place: number) => (column?: string) =>
    choose({ columns: names.toSpliced(place, 1, ...(column ? [column] : [])) });
  const hasThird = names.length >= MOST_JOINED || (names.length === 2 && columns.length > 2);
  return (
    <>
      {menu(t("name-column"), names[0], setName(0), true)}
      {menu(t("surname-column"), names[1], setName(1))}
      {hasThird && menu(t("third-column"), names[2], setName(2))}
      {takesTickets &&
        menu(t("weight-column"), choices.weight_column, (weight_column) =>
          choose({ weight_column, equal: weight_column ? undefined : true }),
        )}
      {menu(t("id-column"), choices.id_column, (id_column) => choose({ id_column, trust_ids: undefined }))}
    </>
  );
}
