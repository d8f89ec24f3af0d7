import { useEffect, useRef, useState } from "preact/hooks";
import type { Reply, Request } from "../../generated/protocol";
import type { Key } from "../words";
import { Failure } from "./device";
import { ask } from "./engine";

export interface Status {
  state: "idle" | "working" | "done" | "cancelled" | "failed";
  progress: number;
  /** Why it failed, where that is known. */
  failure?: Key;
  cancel(): void;
  retry(): void;
}

interface Settled {
  key: string;
  state: "done" | "cancelled" | "failed";
  reply?: Reply;
  failure?: Key;
}

export interface Options {
  /** What the costly work depends on. A request that keeps it waits for the one before, and does not start over. */
  subject?: unknown;
}

const numbers = new WeakMap<Uint8Array, number>();
let lastNumber = 0;

/** Files are told apart by identity, so that their bytes are never compared. */
function keyOf(parts: unknown): string {
  return JSON.stringify(parts, (_, value) => {
    if (!(value instanceof Uint8Array)) return value;
    if (!numbers.has(value)) numbers.set(value, ++lastNumber);
    return numbers.get(value);
  });
}

/** Keeps the reply to a request up to date. It is to an earlier request while `state` is not "done". */
export function useReply(request: Request | undefined, options: Options = {}): Status & { reply?: Reply } {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<Settled>();
  const [progress, setProgress] = useState(0);
  const stopper = useRef<AbortController | undefined>(undefined);
  const key = request ? keyOf([request, attempt]) : "";
  const latest = useRef({ request, options });
  latest.current = { request, options };

  useEffect(() => {
    const { request, options } = latest.current;
    if (!request) return setSettled(undefined);
    if (settled?.key === key) return;
    const controller = new AbortController();
    stopper.current = controller;
    setProgress(0);
    ask(request, {
      subject: keyOf(options.subject ?? request),
      signal: controller.signal,
      onProgress: setProgress,
    }).then(
      (reply) => setSettled({ key, state: "done", reply }),
      (error) =>
        controller.signal.aborted ||
        setSettled({ key, state: "failed", failure: error instanceof Failure ? error.key : undefined }),
    );
    return () => controller.abort();
  }, [key]);

  return {
    reply: request && settled?.reply,
    state: !request ? "idle" : settled?.key === key ? settled.state : "working",
    progress,
    failure: settled?.failure,
    cancel() {
      stopper.current?.abort();
      setSettled({ key, state: "cancelled" });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
