// The site's addresses. Each opens the same app, and tells a search engine what it opens it at.

import { readFileSync } from "node:fs";
import type { Reply, Subject } from "../generated/protocol";
import { speaker, TAGS } from "./catalogues";
import { escaped } from "./html";

export interface Entrance {
  /** A folder, with its closing slash. The front page has none. */
  path: string;
  language?: string;
  title: string;
  description: string;
  /** The fragment that it stands for. */
  start?: string;
  body: string;
}

const MEMORY = 100_000_000;

const link = (href: string, text: string): string => `<a href="${href}">${escaped(text)}</a>`;

/** They come from the library that the page runs, so the two cannot differ. */
async function calculators(language: string): Promise<Subject[]> {
  const { ask, initSync } = await import("../generated/tirada_wasm");
  initSync({ module: readFileSync("generated/tirada_wasm_bg.wasm") });
  const reply: Reply = JSON.parse(ask(JSON.stringify({ want: "examples", search: "", language }), undefined, MEMORY));
  if (reply.kind !== "examples") throw new Error("the library lists no calculators");
  return reply.subjects;
}

function nameOf(language: string): string {
  const t = speaker(language);
  return t("language-name");
}

function front(): Entrance {
  const t = speaker("en");
  const languages = TAGS.map((tag) => link(`${tag}/`, nameOf(tag)));
  const body = `<p>${escaped(t("site-about"))}</p><p>${[...languages, link("manual/", t("manual"))].join(" · ")}</p>`;
  return { path: "", title: t("site-title"), description: t("site-about"), body };
}

async function ofLanguage(language: string): Promise<Entrance[]> {
  const t = speaker(language);
  const subjects = await calculators(language);
  const listed = subjects.map(({ title, examples }) => {
    const items = examples.map(({ name, title, about }) => `<li>${link(`${name}/`, title)}: ${escaped(about)}</li>`);
    return `<h2>${escaped(title)}</h2><ul>${items.join("")}</ul>`;
  });
  const list = { title: t("site-title"), description: t("site-about"), start: "#1/examples", body: listed.join("") };
  const each = subjects
    .flatMap(({ examples }) => examples)
    .map(({ name, title, about }) => ({
      path: `${language}/${name}/`,
      language,
      title: `${title} · Tirada`,
      description: about,
      start: `#1/odds?example=${name}`,
      body: `<h2>${escaped(title)}</h2><p>${escaped(about)}</p><p>${link("../", t("all-calculators"))}</p>`,
    }));
  return [{ path: `${language}/`, language, ...list }, ...each];
}

export async function entrances(): Promise<Entrance[]> {
  return [front(), ...(await Promise.all(TAGS.map(ofLanguage))).flat()];
}
