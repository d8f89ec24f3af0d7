// The queue of requests to the worker, which is ended to cancel one and replaced when it fails.

import type { FromWorker, Reply, Request, ToWorker } from "../../generated/protocol";
import { unpacked } from "../bytes";

/** An unwanted request that ends this soon is cheaper to wait for than a new worker is to start. */
const GRACE_MS = 80;

interface Watch {
  /** Requests with one subject share their costly work, which the worker remembers. */
  subject: string;
  signal: AbortSignal;
  onProgress(share: number): void;
}

interface Job {
  request: Request;
  watch?: Watch;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const wasm = (async () => unpacked("wasm").arrayBuffer())();
const waiting: Job[] = [];
let running: Job | undefined;
let worker: Worker | undefined;

export function ask(request: Request, watch?: Watch): Promise<Reply> {
  return new Promise((resolve, reject) => {
    watch?.signal.addEventListener("abort", () => {
      reject(watch.signal.reason);
      setTimeout(() => {
        const isUnwanted = running?.watch?.subject === watch.subject && awaiting().length === 0;
        if (isUnwanted) replaceWorker(watch.signal.reason);
      }, GRACE_MS);
    });
    waiting.push({ request, watch, resolve, reject });
    wasm.then(next, reject);
  });
}

/** Those who still want the running work: whoever asked for it, or has since asked for another view of it. */
function awaiting(): Watch[] {
  const watches = [running, ...waiting].flatMap((job) => job?.watch ?? []);
  return watches.filter(({ subject, signal }) => subject === running?.watch?.subject && !signal.aborted);
}

function next(bytes: ArrayBuffer): void {
  while (!running && waiting.length > 0) {
    const job = waiting.shift();
    if (!job || job.watch?.signal.aborted) continue;
    running = job;
    worker ??= start(bytes);
    worker.postMessage({ kind: "ask", request: job.request } satisfies ToWorker);
  }
}

function start(bytes: ArrayBuffer): Worker {
  const fresh = new Worker(source);
  fresh.onerror = (event) => replaceWorker(new Error(event.message));
  fresh.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (fresh !== worker) return;
    if (data.kind === "failure") return replaceWorker(new Error(data.cause));
    if (data.kind === "progress") {
      for (const watch of awaiting()) watch.onProgress(data.share);
      return;
    }
    running?.resolve(data.reply);
    running = undefined;
    next(bytes);
  };
  fresh.postMessage({ kind: "start", wasm: bytes } satisfies ToWorker);
  return fresh;
}

function replaceWorker(reason: unknown): void {
  worker?.terminate();
  running?.reject(reason);
  worker = undefined;
  running = undefined;
  wasm.then(next);
}
