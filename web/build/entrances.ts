// The site's addresses. Each opens the same app, and tells a search engine what it opens it at.

import type { Language, Subject } from "../generated/protocol";
import { speaker, TAGS } from "./catalogues";
import { escaped } from "./html";
import { replyTo } from "./library";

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

const link = (href: string, text: string): string => `<a href="${href}">${escaped(text)}</a>`;

function calculators(language: string): Subject[] {
  const reply = replyTo({ want: "examples", search: "", language: language as Language });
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

function ofLanguage(language: string): Entrance[] {
  const t = speaker(language);
  const subjects = calculators(language);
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

export const entrances = (): Entrance[] => [front(), ...TAGS.flatMap(ofLanguage)];
