// State that outlives its screen. It is stored only in the tab's own storage, which survives a reload and ends with
// the tab, and never in the address or where it would last longer.

import { useLayoutEffect, useReducer } from "preact/hooks";
import { fingerprint, fromBase64, toBase64 } from "../bytes";

/** A tab's storage holds about five million characters in all. */
const USUAL_ROOM = 300_000;
const MOST_SUBJECTS = 20;

export interface Kept<T> {
  /** Setting it redraws every component that uses it. */
  value: T;
  readonly survivesReload: boolean;
  /** Gives the function that stops the watching. */
  watch(listener: () => void): () => void;
}

interface Format<T> {
  /** To be raised when the value changes its shape. A new field of an object needs none: it gets its usual value. */
  version?: number;
  /** Reads whatever else is stored under the name, such as an earlier version. */
  upgrade?(stored: unknown): T | undefined;
  /** The characters that it may take. Bytes take four for every three. */
  room?: number;
  /** Whether it cannot be had again, so that the browser must ask before leaving if it could not be stored. */
  isPrecious?(value: T): boolean;
}

function watched<T>(first: T, survivesAtFirst: boolean, store: (value: T) => boolean): Kept<T> {
  const listeners = new Set<() => void>();
  let [value, survivesReload] = [first, survivesAtFirst];
  return {
    get value() {
      return value;
    },
    set value(next) {
      [value, survivesReload] = [next, store(next)];
      for (const listener of listeners) listener();
    },
    get survivesReload() {
      return survivesReload;
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** State that several components share, and that a reload ends. */
export function passing<T>(usual: T): Kept<T> {
  return watched(usual, false, () => false);
}

const atRisk = new Set<string>();
addEventListener("beforeunload", (event) => atRisk.size > 0 && event.preventDefault());

/** State that survives a reload and a look at another tab. It may hold what JSON can, and bytes. */
export function kept<T>(name: string, usual: T, format: Format<T> = {}): Kept<T> {
  const item = `tirada-${name}`;
  return watched(load(item, usual, format), true, (value) => {
    const isStored = store(item, value, format);
    if (!isStored && format.isPrecious?.(value)) atRisk.add(item);
    else atRisk.delete(item);
    return isStored;
  });
}

function load<T>(item: string, usual: T, { version = 1, upgrade }: Format<T>): T {
  try {
    const revive = (_: string, part: { $bytes?: string } | null): unknown =>
      typeof part?.$bytes === "string" ? fromBase64(part.$bytes) : part;
    const stored = JSON.parse(sessionStorage.getItem(item) ?? "", revive);
    if (stored.version !== version) return upgrade?.(stored) ?? usual;
    return usual?.constructor === Object ? { ...usual, ...stored.value } : (stored.value ?? usual);
  } catch {
    // Nothing is stored, or storage is turned off.
    return usual;
  }
}

const encoded = new WeakMap<Uint8Array, string>();

function store<T>(item: string, value: T, { version = 1, room = USUAL_ROOM }: Format<T>): boolean {
  const encode = (_: string, part: unknown): unknown => {
    if (!(part instanceof Uint8Array)) return part;
    if (part.length > room) throw new RangeError("too large to store");
    if (!encoded.has(part)) encoded.set(part, toBase64(part));
    return { $bytes: encoded.get(part) };
  };
  try {
    // An older value must not come back in place of one that did not fit.
    sessionStorage.removeItem(item);
    const text = JSON.stringify({ version, value }, encode);
    if (text.length > room) return false;
    sessionStorage.setItem(item, text);
    return true;
  } catch {
    return false;
  }
}

export function useKept<T>(state: Kept<T>): [T, (value: T) => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { value } = state;
  useLayoutEffect(() => {
    if (state.value !== value) redraw();
    return state.watch(redraw);
  }, [state]);
  const set = (next: T): void => {
    state.value = next;
  };
  return [value, set];
}

/** Values under the fingerprints of their subjects, the latest first. */
export type BySubject<T> = [subject: string, value: T][];

/** What belongs to one question, such as its throws. It is there again when the question is. */
export function useKeptFor<T>(state: Kept<BySubject<T>>, subject: unknown): [T | undefined, (value: T) => void] {
  const [all] = useKept(state);
  const about = fingerprint(subject);
  const set = (value: T): void => {
    const others = state.value.filter(([one]) => one !== about);
    state.value = [[about, value], ...others.slice(0, MOST_SUBJECTS - 1)];
  };
  return [all.find(([one]) => one === about)?.[1], set];
}
