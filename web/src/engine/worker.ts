// Runs the library away from the page, one request at a time.

import { ask, initSync } from "../../generated/tirada_wasm";
import type { FromWorker, ToWorker } from "./protocol";

const PROGRESS_EVERY_MS = 100;

const send = (message: FromWorker): void => postMessage(message);
let lastProgress = 0;

Object.assign(globalThis, {
  offsetAt: (seconds: number): number => -60 * new Date(1000 * seconds).getTimezoneOffset(),
  reportProgress(progress: number): void {
    if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
    lastProgress = performance.now();
    send({ progress });
  },
});

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("wasm" in data) {
      initSync({ module: data.wasm });
      return;
    }
    const { list, file, ...request } = data.request;
    const text = JSON.stringify({ ...request, list: list?.choices, file_name: list?.name });
    send({ reply: JSON.parse(ask(text, (list ?? file)?.bytes)) });
  } catch (error) {
    send({ failure: String(error) });
  }
});
