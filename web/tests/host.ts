// A static host on this machine, which serves the site under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const PATH = "/club/año 2/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};

/** `edits` changes the text of some files, as a later release would. `asked` has every address that it was sent. */
export async function startHost() {
  const [asked, missing, edits] = [[], [], {}];
  const server = createServer(async ({ url }, response) => {
    asked.push(url);
    const path = decodeURIComponent(url.split("?")[0]).replace(/\/$/, "/index.html");
    const file = path.startsWith(PATH) ? path.slice(PATH.length) : "outside the site";
    const content = await readFile(`../dist/site/${file}`).catch(() => void missing.push(url));
    response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
    response.end(edits[file]?.(content.toString()) ?? content);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { root: new URL(PATH, `http://127.0.0.1:${server.address().port}`).href, asked, missing, edits, stop };
}
