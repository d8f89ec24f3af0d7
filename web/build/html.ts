// `src/index.html`, filled in.

import { readFileSync } from "node:fs";
import { speaker, TAGS } from "./catalogues";

export const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

interface Parts {
  /** Without one, the page is in every language until its script has chosen. */
  language?: string;
  title: string;
  /** What it may load. Nothing allows it to send. */
  policy: string[];
  head: string;
  /** More for someone whose browser runs no script. */
  advice?: string;
  /** What is there before the script, and for a search engine. */
  body?: string;
  script: string;
}

export function html({ language, title, policy, head, advice = "", body = "", script }: Parts): string {
  const parts: Record<string, string> = {
    title: escaped(title),
    policy: ["default-src 'none'", ...policy, "base-uri 'none'", "form-action 'none'"].join("; "),
    head,
    advice,
    body,
    script,
  };
  const said = (key: string): string =>
    (language ? [language] : TAGS).map((tag) => `<span lang="${tag}">${escaped(speaker(tag)(key))}</span>`).join(" ");
  return readFileSync("src/index.html", "utf8")
    .replace('lang="en"', `lang="${language ?? "en"}"`)
    .replace(/@key\("([\w-]+)"\)@/g, (_, key: string) => said(key))
    .replace(/@(\w+)@/g, (_, name: string) => parts[name] ?? "");
}
