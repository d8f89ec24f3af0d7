// The lists that a person has chosen to have remembered on the device.

import { signal } from "@preact/signals";
import type { Called } from "../../generated/protocol";

const ITEM = "tirada-lists";
const VERSION = 1;

/** Only names are remembered, and no other column of a list. */
export interface Remembered {
  title: string;
  names: string[];
  called: Called[];
}

/** Nothing if storage is turned off, or holds what a later version wrote. That is then left as it is. */
function read(): Remembered[] | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(ITEM) ?? "null") ?? { version: VERSION, value: [] };
    return stored.version === VERSION && Array.isArray(stored.value) ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/** `hasFailed` says that the last change could not be stored. */
export const remembered = signal({ lists: read() ?? [], hasFailed: false });

/** Calls a listener whenever another tab has changed them. */
export function onChangeElsewhere(listener: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key !== ITEM && key !== null) return;
    remembered.value = { lists: read() ?? [], hasFailed: false };
    listener();
  });
}

export function titled(title?: string): Remembered | undefined {
  return remembered.value.lists.find((list) => list.title === title);
}

/** Names as they are remembered: each once, and on one line. */
export function asLines(names: string[]): string[] {
  return [...new Set(names.map((name) => name.replace(/[\r\n]+/g, " ")))];
}

/** Puts a list in the place of the one with this title, or forgets that one. Gives whether it could. */
export function store(title: string, list?: Remembered): boolean {
  const old = read();
  const lists = [...(old ?? []).filter((one) => one.title !== title), ...(list ? [list] : [])];
  lists.sort((a, b) => a.title.localeCompare(b.title));
  try {
    if (!old) throw new Error("the stored lists cannot be read");
    if (lists.length > 0) localStorage.setItem(ITEM, JSON.stringify({ version: VERSION, value: lists }));
    else localStorage.removeItem(ITEM);
  } catch {
    remembered.value = { ...remembered.value, hasFailed: true };
    return false;
  }
  remembered.value = { lists, hasFailed: false };
  return true;
}
