// Runs the library away from the page, one request at a time.

import type { FromWorker, Reply, Request, ToWorker } from "../../generated/protocol";
import { ask, initSync } from "../../generated/tirada_wasm";

const PROGRESS_EVERY_MS = 100;

const send = (message: FromWorker): void => postMessage(message);
let lastProgress = 0;

Object.assign(globalThis, {
  offsetAt: (seconds: number): number => -60 * new Date(1000 * seconds).getTimezoneOffset(),
  reportProgress(share: number): void {
    if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
    lastProgress = performance.now();
    send({ kind: "progress", share });
  },
});

/** A request has at most one file, which goes beside its JSON. */
function replyTo(request: Request, memory: number): Reply {
  let file: Uint8Array | undefined;
  const text = JSON.stringify(request, (_, value) => {
    if (!(value instanceof Uint8Array)) return value;
    if (file) throw new Error("a request has two files");
    file = value;
    return [];
  });
  return JSON.parse(ask(text, file, memory));
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "start") initSync({ module: data.wasm });
    else send({ kind: "reply", reply: replyTo(data.request, data.memory) });
  } catch (error) {
    // Browsers have no common type for a full stack, only these two wordings.
    const cause = String(error);
    send({ kind: "failure", cause, is_too_deep: /call stack|too much recursion/i.test(cause) });
  }
});
