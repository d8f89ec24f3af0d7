// The site: the app, an entrance to it for each calculator and language, the manual, and what makes them work offline.
// Every link is relative, so the folder can be served from any path.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { addressOfSite } from "./address";
import { type App, bundle, noticesOf } from "./bundle";
import { speaker, TAGS } from "./catalogues";
import { type Entrance, entrances } from "./entrances";
import { escaped, html } from "./html";
import { writeManual } from "./manual";
import { PAGE } from "./page";

const SITE = "../dist/site";
const COLOUR = "#0f6b6b";

const POLICY = [
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "worker-src 'self' blob:",
  "img-src 'self' data: blob:",
  "manifest-src 'self'",
];

const digest = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex").slice(0, 12);

function write(file: string, content: string): string {
  mkdirSync(dirname(`${SITE}/${file}`), { recursive: true });
  writeFileSync(`${SITE}/${file}`, content);
  return file;
}

function entranceHtml(entrance: Entrance, files: App, address?: string): string {
  const { path, language, title, description, start = "", body } = entrance;
  const root = "../".repeat(path.split("/").length - 1) || "./";
  const translations = language ? TAGS.map((tag) => [tag, path.replace(language, tag)]) : [];
  const head = [
    `<meta name="description" content="${escaped(description)}">`,
    `<meta property="og:title" content="${escaped(title)}">`,
    `<meta property="og:description" content="${escaped(description)}">`,
    `<meta name="theme-color" content="${COLOUR}">`,
    `<meta name="tirada-site" content="${root}" data-start="${start}" data-language="${language ?? ""}">`,
    ...translations.map(([tag, other]) => `<link rel="alternate" hreflang="${tag}" href="${address ?? root}${other}">`),
    `<link rel="manifest" href="${root}manifest.webmanifest">`,
    `<link rel="apple-touch-icon" href="${root}icon-192.png">`,
    `<link rel="stylesheet" href="${root}${files.style}">`,
  ];
  const script = `<script src="${root}${files.script}"></script>`;
  return html({ language, title, policy: POLICY, head: head.join("\n    "), body, script });
}

function manifest(): string {
  const t = speaker("en");
  const icon = (size: number, purpose: string): object => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return JSON.stringify({
    name: "Tirada",
    description: t("site-about"),
    start_url: "./",
    display: "standalone",
    theme_color: COLOUR,
    background_color: "#f6f4ee",
    icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
  });
}

/** It names every file that is there by now, so any change to one makes it a new version. */
async function serviceWorker(): Promise<string> {
  const paths = readdirSync(SITE, { recursive: true, encoding: "utf8" }).sort();
  const files = paths
    .map((path) => path.replaceAll("\\", "/"))
    // Some hosts hide a file whose name starts with a point.
    .filter((url) => statSync(`${SITE}/${url}`).isFile() && !/(^|\/)\./.test(url))
    .map((url) => ({ url, revision: digest(readFileSync(`${SITE}/${url}`)) }));
  const { text, packages } = await bundle("src/site/service-worker.ts", { SITE_FILES: files });
  return `${text}/*${noticesOf(packages)}*/\n`;
}

export async function writeSite(app: App, mdbook: string, repository: string): Promise<void> {
  rmSync(SITE, { recursive: true, force: true });
  const address = addressOfSite(repository);
  // A name that follows the content keeps a host's cache from mixing two versions.
  const files = {
    script: write(`app-${digest(app.script)}.js`, app.script),
    style: write(`app-${digest(app.style)}.css`, app.style),
  };
  const all = entrances();
  for (const entrance of all) write(`${entrance.path}index.html`, entranceHtml(entrance, files, address));
  write("manifest.webmanifest", manifest());
  cpSync("icons", SITE, { recursive: true });
  writeManual(`${SITE}/manual`, mdbook, repository);
  write("service-worker.js", await serviceWorker());

  // These are of no use offline.
  cpSync(PAGE, `${SITE}/tirada.html`);
  write(".nojekyll", "");
  if (address)
    write("sitemap.txt", [...all.map(({ path }) => path), "manual/"].map((p) => `${address}${p}\n`).join(""));
  console.log(`dist/site: ${all.length} pages of the app, and the manual`);
}
