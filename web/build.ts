// Puts the script, the worker, the styles and the WebAssembly into one file, under a policy that names their hashes.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { build } from "esbuild";

const packages = new Set<string>();

async function bundle(entry: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "iife",
    target: "es2022",
    charset: "utf8",
    legalComments: "none",
    define,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles[0].text;
}

function notice(folder: string): string {
  const { name, version, license, main } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const banner = (): string | undefined => /^\/\*!.*?\*\//s.exec(readFileSync(`${folder}/${main}`, "utf8"))?.[0];
  const text = file ? readFileSync(`${folder}/${file}`, "utf8").trim() : (banner() ?? "Under the licence named above.");
  return `\n${"=".repeat(80)}\n${name} v${version} (${license})\n\n${text}\n`;
}

const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

// Each folder of locales/ is a language. English is the default, and comes first.
const LOCALES = "../crates/tirada-app/locales";
const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
const tags = [...new Set(["en", ...folders.map(({ name }) => name).sort()])];
const catalogue = (tag: string): string =>
  ["language", "page", "controls"].map((name) => readFileSync(`${LOCALES}/${tag}/${name}.ftl`, "utf8")).join("\n");

// With `Key`, `tsc` refuses a message that the page's catalogue lacks.
const keys = new FluentResource(catalogue("en")).body.map(({ id }) => JSON.stringify(id));
const catalogues = Object.fromEntries(tags.map((tag) => [tag, catalogue(tag)]));
writeFileSync(
  "generated/catalogues.ts",
  `export type Key = ${keys.join(" | ")};\n\nexport const CATALOGUES = ${JSON.stringify(catalogues)};\n`,
);

/** A message in every language, as HTML. It is for `index.html`, which is shown before any language is chosen. */
function inEveryLanguage(key: string): string {
  const spans = tags.map((tag) => {
    const bundle = new FluentBundle(tag);
    bundle.addResource(new FluentResource(catalogue(tag)));
    const text = bundle.formatPattern(bundle.getMessage(key)?.value ?? key);
    return `<span lang="${tag}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</span>`;
  });
  return spans.join(" ");
}

const worker = await bundle("src/engine/worker.ts");
const script = await bundle("src/main.tsx", { WORKER_SOURCE: JSON.stringify(worker) });
const style = await bundle("src/styles/index.css");
const notices = readFileSync("generated/notices.txt", "utf8") + [...packages].sort().map(notice).join("");
const parts: Record<string, string> = {
  policy: [
    "default-src 'none'",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    "worker-src blob:",
    "img-src data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
  wasm: readFileSync("generated/tirada.wasm.xz", "base64"),
  notices: gzipSync(notices, { level: 9 }).toString("base64"),
};
const page = readFileSync("src/index.html", "utf8")
  .replace(/@key\("([\w-]+)"\)@/g, (_, key: string) => inEveryLanguage(key))
  .replace(/@(\w+)@/g, (_, name: string) => parts[name]);
mkdirSync("../dist", { recursive: true });
writeFileSync("../dist/tirada.html", page);
console.log(`dist/tirada.html: ${Buffer.byteLength(page)} bytes, ${gzipSync(page).length} gzipped`);
