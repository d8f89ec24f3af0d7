// Puts the script, the worker, the styles and the WebAssembly into one file, under a policy that names their hashes.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { FluentResource } from "@fluent/bundle";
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
    loader: { ".ftl": "text" },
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

// With these, `tsc` refuses a message that the page's catalogue lacks.
const catalogue = (name: string): string => readFileSync(`../crates/tirada-app/locales/en/${name}.ftl`, "utf8");
const messages = new FluentResource(catalogue("page") + catalogue("controls")).body;
writeFileSync("generated/keys.ts", `export type Key = ${messages.map(({ id }) => JSON.stringify(id)).join(" | ")};\n`);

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
const page = readFileSync("src/index.html", "utf8").replace(/@(\w+)@/g, (_, name: string) => parts[name]);
mkdirSync("../dist", { recursive: true });
writeFileSync("../dist/tirada.html", page);
console.log(`dist/tirada.html: ${Buffer.byteLength(page)} bytes, ${gzipSync(page).length} gzipped`);
