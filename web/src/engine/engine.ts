// The queue of requests to the worker, which is ended to cancel one and replaced when it fails.

import { unpacked } from "../bytes";
import type { FromWorker, Reply, Request, ToWorker } from "./protocol";

/** An unwanted request that ends this soon is cheaper to wait for than a new worker is to start. */
const GRACE_MS = 80;

interface Job {
  request: Request;
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const wasm = (async () => unpacked("wasm").arrayBuffer())();
const waiting: Job[] = [];
let running: Job | undefined;
let worker: Worker | undefined;

export function ask(request: Request, signal?: AbortSignal, onProgress?: (share: number) => void): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const job = { request, signal, onProgress, resolve, reject };
    signal?.addEventListener("abort", () => {
      reject(signal.reason);
      setTimeout(() => running === job && replaceWorker(signal.reason), GRACE_MS);
    });
    waiting.push(job);
    wasm.then(next, reject);
  });
}

function next(bytes: ArrayBuffer): void {
  while (!running && waiting.length > 0) {
    const job = waiting.shift();
    if (!job || job.signal?.aborted) continue;
    running = job;
    worker ??= start(bytes);
    worker.postMessage({ request: job.request } satisfies ToWorker);
  }
}

function start(bytes: ArrayBuffer): Worker {
  const fresh = new Worker(source);
  fresh.onerror = (event) => replaceWorker(new Error(event.message));
  fresh.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (fresh !== worker) return;
    if ("progress" in data) return running?.onProgress?.(data.progress);
    if ("failure" in data) return replaceWorker(new Error(data.failure));
    running?.resolve(data.reply);
    running = undefined;
    next(bytes);
  };
  fresh.postMessage({ wasm: bytes } satisfies ToWorker);
  return fresh;
}

function replaceWorker(reason: unknown): void {
  worker?.terminate();
  running?.reject(reason);
  worker = undefined;
  running = undefined;
  wasm.then(next);
}
