import { useEffect, useRef, useState } from "preact/hooks";
import { useLanguage } from "../words";
import { ask } from "./engine";
import type { Reply, Request, View } from "./protocol";

export interface Answer {
  /** The latest reply, which is to an earlier request while `state` is not "done". */
  reply?: Reply;
  view?: View;
  state: "idle" | "working" | "done" | "cancelled" | "failed";
  progress: number;
  cancel(): void;
  retry(): void;
}

type Asking = Omit<Request, "languages"> & Partial<Pick<Request, "languages">>;

interface Settled {
  key: string;
  state: "done" | "cancelled" | "failed";
  reply?: Reply;
}

/** Holds an answer beyond the life of its component, for a question that must not be asked twice. */
export interface Memory {
  attempt?: number;
  settled?: Settled;
}

const numbers = new WeakMap<object, number>();
let lastNumber = 0;

/** Lists are told apart by identity, so that their bytes are never compared. */
function keyOf(request: Request, attempt: number): string {
  return JSON.stringify([request, attempt], (name, value) => {
    if (name !== "bytes") return value;
    if (!numbers.has(value)) numbers.set(value, ++lastNumber);
    return numbers.get(value);
  });
}

/** Keeps the answer to a request up to date. A newer request replaces an older one that is still running. */
export function useAnswer(asking: Asking | undefined, memory: Memory = {}): Answer {
  const language = useLanguage();
  const [attempt, setAttempt] = useState(memory.attempt ?? 0);
  const [settled, setSettled] = useState(memory.settled);
  Object.assign(memory, { attempt, settled });
  const [progress, setProgress] = useState(0);
  const stopper = useRef<AbortController | undefined>(undefined);
  const request = asking && { languages: [language], ...asking };
  const key = request ? keyOf(request, attempt) : "";
  const latest = useRef(request);
  latest.current = request;

  useEffect(() => {
    if (!latest.current) return setSettled(undefined);
    if (settled?.key === key) return;
    const controller = new AbortController();
    stopper.current = controller;
    setProgress(0);
    ask(latest.current, controller.signal, setProgress).then(
      (reply) => setSettled({ key, state: "done", reply }),
      () => controller.signal.aborted || setSettled({ key, state: "failed" }),
    );
    return () => controller.abort();
  }, [key]);

  const reply = request && settled?.reply;
  return {
    reply,
    view: reply?.views[request?.languages.indexOf(language) ?? 0],
    state: !request ? "idle" : settled?.key === key ? settled.state : "working",
    progress,
    cancel() {
      stopper.current?.abort();
      setSettled({ key, state: "cancelled" });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
