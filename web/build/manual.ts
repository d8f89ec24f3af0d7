// The manual, through mdBook. Its pages keep their places in the repository, so that their links hold.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { withLinksToTheApp } from "./examples";

const BOOK = "generated/manual";
const FIRST = "README.md";
const CONTENTS = "docs/README.md";

const read = (file: string): string => readFileSync(`../${file}`, "utf8");

/** The files of the repository that some text of `page` links to. */
function linked(page: string, text: string): string[] {
  const prose = text.replace(/^```.*?^```|`[^`\n]*`/gms, "");
  const targets = [...prose.matchAll(/\]\(([^)#:]+)[)#]/g)];
  return targets.map(([, target = ""]) => posix.join(posix.dirname(page), target));
}

/** All that can be reached from the first page. */
function reached(): string[] {
  const files = new Set([FIRST]);
  for (const file of files) {
    for (const next of file.endsWith(".md") ? linked(file, read(file)) : []) files.add(next);
  }
  return [...files];
}

/** Each table of the contents is a part of the book. Whatever they leave out comes last. */
function summary(pages: string[]): string {
  const left = new Set(pages);
  const entry = (page: string): string => {
    left.delete(page);
    const heading = page === "README.es.md" ? "Tirada en español" : /^# (.*)/.exec(read(page))?.[1];
    return `[${heading ?? "The Rust library"}](${page})`;
  };
  const front = [FIRST, CONTENTS].map(entry);
  const parts = [...read(CONTENTS).matchAll(/^\| (\w+) \|.*\n(?:\|.*\n)+/gm)].flatMap(([table, name]) => [
    `\n# ${name}\n`,
    ...linked(CONTENTS, table).map((page) => `- ${entry(page)}`),
  ]);
  return ["# Summary\n", ...front, ...parts, "\n---\n", ...[...left].map(entry), ""].join("\n");
}

export function writeManual(folder: string, mdbook: string, repository: string): void {
  rmSync(BOOK, { recursive: true, force: true });
  cpSync("manual", BOOK, { recursive: true });
  const files = reached();
  for (const file of files) {
    const copy = `${BOOK}/src/${file}`;
    mkdirSync(posix.dirname(copy), { recursive: true });
    if (file.endsWith(".md")) writeFileSync(copy, withLinksToTheApp(file, read(file)));
    else cpSync(`../${file}`, copy);
  }
  writeFileSync(`${BOOK}/src/SUMMARY.md`, summary(files.filter((file) => file.endsWith(".md"))));
  const settings = repository ? { MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL: repository } : {};
  execFileSync(mdbook, ["build", BOOK, "--dest-dir", resolve(folder)], {
    env: { ...process.env, ...settings, MDBOOK_LOG: "warn" },
    stdio: "inherit",
  });
}
