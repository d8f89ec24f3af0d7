// The app in one file, under a policy that names the hashes of its script and its styles.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { App } from "./bundle";
import { speaker, TAGS } from "./catalogues";
import { escaped, html } from "./html";

export const PAGE = "../dist/tirada.html";

const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

export function writePage({ script, style }: App): void {
  const page = html({
    title: "Tirada",
    policy: [
      `script-src ${hash(script)} 'wasm-unsafe-eval'`,
      `style-src ${hash(style)}`,
      "worker-src blob:",
      "img-src data: blob:",
    ],
    advice: TAGS.map((tag) => {
      const t = speaker(tag);
      return `<p lang="${tag}">${escaped(t("file-is-previewed"))}</p>`;
    }).join(""),
    head: `<style>${style}</style>`,
    script: `<script>${script}</script>`,
  });
  mkdirSync("../dist", { recursive: true });
  writeFileSync(PAGE, page);
  console.log(`dist/tirada.html: ${Buffer.byteLength(page)} bytes, ${gzipSync(page).length} gzipped`);
}
