// The whole app as one script and one style sheet. The script holds the worker and the library, so a page that has
// loaded never needs another file, whatever has changed on its host since.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

export interface App {
  script: string;
  style: string;
}

/** With the folders of the packages that went into it. */
export async function bundle(
  entry: string,
  constants: Record<string, unknown> = {},
): Promise<{ text: string; packages: string[] }> {
  const define = Object.entries({ ...constants, "process.env.NODE_ENV": "production" });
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
    define: Object.fromEntries(define.map(([name, value]) => [name, JSON.stringify(value)])),
  });
  const packages = Object.keys(metafile.inputs).flatMap((file) => /^node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return { text: outputFiles.map(({ text }) => text).join(""), packages };
}

function notice(folder: string): string {
  const { name, version, license, main } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const banner = (): string | undefined => /^\/\*!.*?\*\//s.exec(readFileSync(`${folder}/${main}`, "utf8"))?.[0];
  const text = file ? readFileSync(`${folder}/${file}`, "utf8").trim() : (banner() ?? "Under the licence named above.");
  return `\n${"=".repeat(80)}\n${name} v${version} (${license})\n\n${text}\n`;
}

export const noticesOf = (packages: string[]): string => [...new Set(packages)].sort().map(notice).join("");

export async function bundleApp(): Promise<App> {
  const worker = await bundle("src/engine/worker.ts");
  const main = await bundle("src/main.tsx", { WORKER_SOURCE: worker.text });
  const notices = readFileSync("generated/notices.txt", "utf8") + noticesOf([...worker.packages, ...main.packages]);
  const packed = {
    wasm: readFileSync("generated/tirada.wasm.xz", "base64"),
    notices: gzipSync(notices, { level: 9 }).toString("base64"),
  };
  const script = `const PACKED=${JSON.stringify(packed)};${main.text}`;
  return { script, style: (await bundle("src/styles/index.css")).text };
}
