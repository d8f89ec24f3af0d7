// Copying, sharing, saving and printing a result, each with a record of when and how it was drawn.

import type { ComponentChildren, JSX } from "preact";
import type { Block, Group, Language } from "../../generated/protocol";
import { downloadCsv } from "../bytes";
import { ask } from "../engine/engine";
import { Action } from "../ui/Action";
import { copyText } from "../ui/clipboard";
import { Button } from "../ui/fields";
import { Share } from "../ui/sharing";
import { hasDecimalComma, inLanguage, useLanguage, useWords } from "../words";
import type { Result } from "./history";

export function longTime(time: number, language: Language): string {
  return new Date(time).toLocaleString(language, { dateStyle: "long", timeStyle: "medium" });
}

/** Local time as `2026-12-01 20:30:00`, which a spreadsheet reads alike in every country. */
export function sheetTime(time: number): string {
  return new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString().slice(0, 19).replace("T", " ");
}

function places(block: Block): string[] {
  const lines = ({ names, labels }: Group): string[] =>
    names.map((name, i) => `${i + 1}. ${name}${labels ? ` — ${labels[i]}` : ""}`.replace(/\s/g, " "));
  if (block.kind === "heading") return [block.content];
  if (block.kind === "headline") return [`${block.content.question}: ${block.content.answer}`];
  if (block.kind === "picture") return [block.content.in_words.join("\n")];
  if (block.kind === "table")
    return [block.content.rows.map((row) => row.map(({ text }) => text).join(" – ")).join("\n")];
  return block.kind === "names" ? block.content.map((group) => [group.heading, ...lines(group)].join("\n")) : [];
}

function sentences(block: Block): string[] {
  if (block.kind === "facts") return block.content.map(({ label, value }) => `${label}: ${value}`);
  return block.kind === "caption" ? [block.content] : [];
}

interface Props {
  result: Result;
  /** A result that follows from published numbers has none. */
  time?: number;
  canPrint?: boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function Keep({ result, time, canPrint, children }: Props): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const blocks = inLanguage(result.blocks, language) ?? [];
  const method = [...blocks.flatMap(sentences), ...(inLanguage(result.notes, language) ?? []).map((note) => note.text)];
  const text = (): string => {
    const about = time ? [...method, longTime(time, language)] : method;
    return [...blocks.filter(({ role }) => role === "lead" || role === "main").flatMap(places), about.join("\n")].join(
      "\n\n",
    );
  };
  const save = async (): Promise<void> => {
    const when = time ? sheetTime(time) : "";
    const reply = await ask({
      want: "record",
      csv: result.csv,
      language,
      has_decimal_comma: hasDecimalComma(language),
      time: when,
      method: method.join(" "),
    });
    const name = [t("draw-file-name"), ...when.replaceAll(":", "").split(" ")].filter(Boolean).join("-");
    if (reply.kind === "written") downloadCsv(`${name}.csv`, reply.text);
  };
  return (
    <div class="actions">
      <Action label={t("copy-result")} run={() => copyText(text())} />
      <Share label={t("share-result")} data={() => ({ text: text() })} />
      <Action label={t("save-csv")} run={save} />
      {canPrint && (
        <Button look="quiet" once onClick={() => print()}>
          {t("print")}
        </Button>
      )}
      {children}
    </div>
  );
}
