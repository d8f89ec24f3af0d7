// The browser's lasting storage, which holds only what a person has chosen to have remembered.

import { signal } from "@preact/signals";

const VERSION = 1;

/** Whether the browser has promised not to clear it when the site goes unused or the disk fills. */
export const isPromised = signal(false);

function hear(answer?: Promise<boolean>): void {
  answer?.then(
    (isGranted) => {
      isPromised.value = isGranted;
    },
    () => {},
  );
}

hear(navigator.storage?.persisted?.());

/** Some browsers put it to their user, so a page asks only once. */
let hasAsked = false;

/** `null` if nothing is stored. `undefined` if storage is turned off, or holds what a later version wrote. */
export function readStored<T>(item: string, isValid: (value: unknown) => value is T): T | null | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(item) ?? "null");
    return stored && (stored.version === VERSION && isValid(stored.value) ? stored.value : undefined);
  } catch {
    return undefined;
  }
}

/** `null` removes it. Gives whether it could. What cannot be read is left as it is. */
export function writeStored<T>(item: string, isValid: (value: unknown) => value is T, value: T | null): boolean {
  if (readStored(item, isValid) === undefined) return false;
  try {
    if (value === null) localStorage.removeItem(item);
    else localStorage.setItem(item, JSON.stringify({ version: VERSION, value }));
  } catch {
    return false;
  }
  if (value !== null && !hasAsked) hear(navigator.storage?.persist?.());
  hasAsked ||= value !== null;
  return true;
}

/** Calls a listener whenever another tab has changed an item. */
export function onStoredElsewhere(item: string, listener: () => void): void {
  addEventListener("storage", ({ key }) => (key === item || key === null) && listener());
}

export const isText = (value: unknown): value is string => typeof value === "string";

export const areAll = <T>(value: unknown, test: (one: T) => boolean): value is T[] =>
  Array.isArray(value) && value.every((one) => one !== null && test(one));
