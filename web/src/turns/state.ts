// The turns in this tab, and the lists that a person has chosen to have remembered on the device.

import type { Called, Turns } from "../../generated/protocol";
import { kept, passing } from "../ui/kept";

const ITEM = "tirada-lists";
const VERSION = 1;

/** Only names are remembered, and no other column of a list. */
export interface Remembered {
  title: string;
  names: string[];
  called: Called[];
}

interface TabTurns extends Turns {
  /** The remembered list that they belong to. */
  title?: string;
  /** The one that they belonged to, until its names were changed. */
  formerTitle?: string;
}

export const NO_TURNS: TabTurns = { called: [], absent: [] };

export const keptTurns = kept<TabTurns>("turns", NO_TURNS, { room: 1_000_000, isPrecious: () => true });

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
export const remembered = passing({ lists: [] as Remembered[], hasFailed: false });

/** Another tab may have called on somebody, or forgotten the list. */
function follow(): void {
  const lists = read() ?? [];
  remembered.value = { lists, hasFailed: false };
  const { title, ...turns } = keptTurns.value;
  const own = lists.find((list) => list.title === title);
  if (title) keptTurns.value = own ? { ...turns, title, called: own.called } : turns;
}

follow();
addEventListener("storage", ({ key }) => (key === ITEM || key === null) && follow());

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

/** The remembered list that the turns belong to, if these are still its names. */
export function linked(names: string[]): Remembered | undefined {
  const list = remembered.value.lists.find(({ title }) => title === keptTurns.value.title);
  return list?.names.join("\n") === names.join("\n") ? list : undefined;
}

/** Turns that the remembered list does not get are no longer its own, or a reload would put its older ones back. */
export function setCalled(called: Called[], names: string[]): void {
  const list = linked(names);
  const title = list && store(list.title, { ...list, called }) ? list.title : undefined;
  const old = keptTurns.value;
  keptTurns.value = { ...old, called, title, formerTitle: title ? undefined : (old.title ?? old.formerTitle) };
}
