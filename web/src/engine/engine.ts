// The queue of requests to the worker, which is ended to cancel one and replaced when it fails.

import type { FromWorker, Reply, Request, ToWorker } from "../../generated/protocol";
import { unpacked } from "../bytes";
import { key } from "../words";
import { Failure, hasWebAssembly, MEMORY, noteStart, wasFatal } from "./device";

/** An unwanted request that ends this soon is cheaper to wait for than a new worker is to start. */
const GRACE_MS = 80;

/** A question waits this long for an errand, which spares it the work that the worker remembers. */
const ERRAND_GRACE_MS = 400;

interface Watch {
  /** Requests with one subject share their costly work, which the worker remembers. */
  subject: string;
  signal: AbortSignal;
  onProgress?(share: number): void;
  /** An errand, such as a save, holds nothing up: it keeps its worker, and what comes after it gets a new one. */
  isErrand?: boolean;
}

interface Job {
  request: Request;
  watch?: Watch;
  /** Set once it runs. */
  worker?: Worker;
  noteEnd?(): void;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const wasm = (async () => (hasWebAssembly ? unpacked("wasm").arrayBuffer() : new ArrayBuffer(0)))();
const waiting: Job[] = [];
let running: Job | undefined;
let worker: Worker | undefined;

export function ask(request: Request, watch?: Watch): Promise<Reply> {
  return new Promise((resolve, reject) => {
    if (wasFatal(request)) return reject(new Failure(key("page-was-closed")));
    const job: Job = { request, watch, resolve, reject };
    watch?.signal.addEventListener("abort", () => {
      reject(watch.signal.reason);
      if (job.worker !== worker) stop(job);
      setTimeout(() => {
        const isUnwanted = running?.watch?.subject === watch.subject && awaiting().length === 0;
        if (running && isUnwanted) fail(running, watch.signal.reason);
      }, GRACE_MS);
    });
    waiting.push(job);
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
    if (job && !job.watch?.signal.aborted) run(job, bytes);
  }
  const errand = running?.watch?.isErrand && waiting.length > 0 ? running : undefined;
  if (errand) setTimeout(() => running === errand && moveOn(), ERRAND_GRACE_MS);
}

function run(job: Job, bytes: ArrayBuffer): void {
  if (!worker) {
    worker = new Worker(source);
    worker.postMessage({ kind: "start", wasm: bytes } satisfies ToWorker);
  }
  const own = worker;
  job.worker = own;
  job.noteEnd = noteStart(job.request);
  running = job;
  own.onerror = (event) => fail(job, new Error(event.message));
  own.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.kind === "failure")
      return fail(job, data.is_too_deep ? new Failure(key("too-deep-here")) : new Error(data.cause));
    if (data.kind === "progress") {
      for (const watch of job === running ? awaiting() : []) watch.onProgress?.(data.share);
      return;
    }
    job.noteEnd?.();
    job.resolve(data.reply);
    job.worker = undefined;
    if (job !== running) return own.terminate();
    running = undefined;
    next(bytes);
  };
  own.postMessage({ kind: "ask", request: job.request, memory: MEMORY } satisfies ToWorker);
}

function stop(job: Job): void {
  job.worker?.terminate();
  job.noteEnd?.();
}

function fail(job: Job, reason: unknown): void {
  stop(job);
  job.reject(reason);
  if (job === running) moveOn();
}

/** Leaves the worker to whatever it is doing. */
function moveOn(): void {
  worker = undefined;
  running = undefined;
  wasm.then(next);
}
