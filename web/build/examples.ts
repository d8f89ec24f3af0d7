// Makes the manual's examples open in the app. A link has the command line's own names, so a command says it all.

import { existsSync, readFileSync } from "node:fs";
import { parse } from "shell-quote";
import type { Question } from "../generated/protocol";
import { speaker } from "./catalogues";
import { escaped } from "./html";
import { replyTo } from "./library";

/** How many values each flag takes. A command with any other flag gets no link. */
const TAKES = new Map(
  [
    "explain tree cards summary json all",
    "exactly at-least at-most more-than less-than view depth set example with roulette sides lang format seed times",
    "between",
  ].flatMap((names, count) => names.split(" ").map((name) => [name, count])),
);
for (const name of ["find", "reach", "percentile"]) TAKES.set(name, 1);
TAKES.set("observed", Number.POSITIVE_INFINITY);

/** These change only what a terminal prints, or which throws it makes. */
const NOT_IN_A_LINK = ["summary", "json", "all", "lang", "format", "seed", "times"];

type Parameter = [name: string, value: string];

function read(words: string[]): { operands: string[]; flags: Parameter[] } | undefined {
  const [operands, flags]: [string[], Parameter[]] = [[], []];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const name = /^--(.*)/.exec(word)?.[1];
    const count = TAKES.get(name ?? "");
    if (name === undefined) operands.push(word);
    else if (count === undefined) return undefined;
    else flags.push(...(count ? words.splice(0, count) : [""]).map((value): Parameter => [name, value]));
  }
  return { operands, flags };
}

/** The app's path, and its names for the operands. Draws have none, since names never go into an address. */
function screen([command, ...operands]: string[], folder: string): [string, Parameter[]] | undefined {
  const named = (name: string, values = operands): Parameter[] => values.map((value) => [name, value]);
  const [first = "", ...rest] = operands;
  switch (command) {
    case "roll":
      return operands.length > 0 && operands.every(isAnswered) ? ["dice", named("roll")] : undefined;
    case "odds":
    case "dice":
      return operands.length > 0 ? ["dice", named("roll")] : ["odds", []];
    case "anydice": {
      const file = `${folder}/${first}`;
      return first && existsSync(file) ? [command, named("program", [readFileSync(file, "utf8")])] : undefined;
    }
    case "plan":
      return /^\d+$/.test(first) ? [command, named("options")] : undefined;
    case "shortcut":
      return [command, [...named("shortcut", [first]), ...named("options", rest)]];
    case "penney":
      return [`penney/${first}`, named(["table", "opening"].includes(first) ? "length" : "pattern", rest)];
    default:
      return undefined;
  }
}

const fragment = (path: string, parameters: Parameter[]): string => `#1/${path}?${new URLSearchParams(parameters)}`;

/** `folder` has the files that the command reads. */
function ofCommand(line: string, folder: string): string | undefined {
  const words = parse(line);
  // A word in capitals, but for a pattern of Penney's game, stands for one of the reader's own.
  const isWhole = words.every((word) => typeof word === "string" && !/^(?![HTRBCX]+$)[A-Z.]+$/.test(word));
  const asked = isWhole && words[0] === "tirada" ? read(words.slice(1).map(String)) : undefined;
  const [path, parameters = []] = (asked && screen(asked.operands, folder)) ?? [];
  const all = [...parameters, ...(asked?.flags ?? []).filter(([name]) => !NOT_IN_A_LINK.includes(name))];
  return path && (all.length > 0 || /^penney\/./.test(path)) ? fragment(path, all) : undefined;
}

/** Some examples, such as a pack of cards, have no odds by themselves. */
function isAnswered(text: string): boolean {
  const question: Question = { ask: "dice", rolls: [text], set: [], explain: false, summary: true };
  return replyTo({ want: "answer", question, languages: ["en"] }).kind === "answered";
}

/** `file` is the page's path in the repository. */
export function withLinksToTheApp(file: string, page: string): string {
  const language = /\.([\w-]+)\.md$/.exec(file)?.[1];
  const t = speaker(language ?? "en");
  const app = "../".repeat(file.split("/").length) + (language ? `${language}/` : "");
  const folder = `../${file.replace(/\.md$/, ".in")}`;
  const link = (hash: string, inside: string): string => `<a class="to-app" href="${app}${hash}">${inside}</a>`;

  const block = (whole: string, kind: string, text: string): string => {
    const lines = kind === "text" ? [] : text.split("\n").map((line) => line.replace(/^\$ /, ""));
    const commands = lines.filter((line) => line.startsWith("tirada "));
    const links = commands.flatMap((line) => {
      const [hash, which] = [ofCommand(line, folder), commands.length > 1 ? `: <code>${escaped(line)}</code>` : ""];
      return hash ? link(hash, t("open-in-app") + which) : [];
    });
    if (kind === "text" && /^(let|#) /.test(text))
      links.push(link(fragment("odds", [["roll", text]]), t("open-in-app")));
    return [whole, ...links.map((one) => `<p>${one}</p>`)].join("\n\n");
  };
  const inline = (text: string, isQuestion: boolean): string =>
    text.replace(/(?<!\[)`([^`\n]+)`/g, (whole, code: string) => {
      const meant = code.replaceAll("\\|", "|");
      const asked = (): string | undefined =>
        isQuestion && isAnswered(meant) ? fragment("dice", [["roll", meant]]) : undefined;
      const hash = meant.startsWith("tirada ") ? ofCommand(meant, folder) : asked();
      return hash ? link(hash, whole) : whole;
    });
  // Under these headings, a table's last column holds questions.
  const table = (whole: string): string =>
    /^.*\| (Ask|Example) \|\n/.test(whole)
      ? whole.replace(/(?<= \| )`[^`\n]+`(?= \|$)/gm, (cell) => inline(cell, true))
      : inline(whole, false);

  return page.replace(/^```(\w*)\n([\s\S]*?)^```|^(?:\|.*\n)+|^.+$/gm, (whole, kind?: string, text = "") => {
    if (kind !== undefined) return ["console", "sh", "text"].includes(kind) ? block(whole, kind, text) : whole;
    return whole.startsWith("|") ? table(whole) : inline(whole, false);
  });
}
