// The page's words in each language, for its script and for the HTML that is shown before any script runs.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const LOCALES = "../crates/tirada-app/locales";

/** Each folder of locales/ is a language. English is the default, and comes first. */
const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
export const TAGS = [...new Set(["en", ...folders.map(({ name }) => name).sort()])];

const catalogue = (tag: string): string =>
  ["language", "page", "controls"].map((name) => readFileSync(`${LOCALES}/${tag}/${name}.ftl`, "utf8")).join("\n");

/** With `Key`, `tsc` refuses a message that the page's catalogue lacks. */
export function writeKeys(): void {
  const keys = new FluentResource(catalogue("en")).body.map(({ id }) => JSON.stringify(id));
  const catalogues = Object.fromEntries(TAGS.map((tag) => [tag, catalogue(tag)]));
  writeFileSync(
    "generated/catalogues.ts",
    `export type Key = ${keys.join(" | ")};\n\nexport const CATALOGUES = ${JSON.stringify(catalogues)};\n`,
  );
}

export function speaker(tag: string): (key: string) => string {
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(catalogue(tag)));
  return (key) => {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`no message ${key}`);
    return bundle.formatPattern(pattern);
  };
}
