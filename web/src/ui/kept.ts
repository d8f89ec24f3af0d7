// State that outlives its screen. It is stored only in the tab's own storage, which survives a reload and ends with
// the tab, and never in the address or where it would last longer.

import { type Signal, signal } from "@preact/signals";
import { fingerprint, fromBase64, toBase64 } from "../bytes";

/** A tab's storage holds about five million characters in all. */
const USUAL_ROOM = 300_000;
const MOST_SUBJECTS = 20;

export interface Kept<T> extends Signal<T> {
  /** Whether the latest value could be stored. */
  readonly survivesReload: boolean;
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

/** Calls `listener` after each change, but not at once as `subscribe` does. Returns the function that stops it. */
export function onChange<T>(state: Signal<T>, listener: (value: T) => void): () => void {
  let isSubscribed = false;
  const stop = state.subscribe((value) => isSubscribed && listener(value));
  isSubscribed = true;
  return stop;
}

/** The items that a reload would lose for good. */
export const atRisk = signal<string[]>([]);
addEventListener("beforeunload", (event) => atRisk.value.length > 0 && event.preventDefault());

/** A signal that survives a reload and a look at another tab. It may hold what JSON can, and bytes. */
export function kept<T>(name: string, usual: T, format: Format<T> = {}): Kept<T> {
  const item = `tirada-${name}`;
  const [state, isStored] = [signal(load(item, usual, format)), signal(true)];
  onChange(state, (value) => {
    isStored.value = store(item, value, format);
    const isAtRisk = !isStored.value && !!format.isPrecious?.(value);
    const items = atRisk.peek();
    if (isAtRisk !== items.includes(item))
      atRisk.value = isAtRisk ? [...items, item] : items.filter((one) => one !== item);
  });
  return Object.defineProperty(state, "survivesReload", { get: () => isStored.value }) as Kept<T>;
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

/** A signal as the pair that `useState` gives. */
export function useKept<T>(state: Signal<T>): [T, (value: T) => void] {
  const set = (next: T): void => {
    state.value = next;
  };
  return [state.value, set];
}

/** Values under the fingerprints of their subjects, the latest first. */
export type BySubject<T> = [subject: string, value: T][];

/** What belongs to one question, such as its throws. It is there again when the question is. */
export function useKeptFor<T>(state: Kept<BySubject<T>>, subject: unknown): [T | undefined, (value: T) => void] {
  const about = fingerprint(subject);
  const set = (value: T): void => {
    const others = state.value.filter(([one]) => one !== about);
    state.value = [[about, value], ...others.slice(0, MOST_SUBJECTS - 1)];
  };
  return [state.value.find(([one]) => one === about)?.[1], set];
}
