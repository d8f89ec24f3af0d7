// The lists that a person has chosen to have remembered on the device.

import { signal } from "@preact/signals";
import type { Called } from "../../generated/protocol";
import { areAll, isText, onStoredElsewhere, readStored, writeStored } from "../device/stored";

const ITEM = "tirada-lists";

/** Only names are remembered, and no other column of a list. */
export interface Remembered {
  title: string;
  names: string[];
  called: Called[];
}

const isTurn = ({ round, name }: Called): boolean => Number.isInteger(round) && round > 0 && isText(name);

export const areLists = (value: unknown): value is Remembered[] =>
  areAll<Remembered>(value, (list) => isText(list.title) && areAll(list.names, isText) && areAll(list.called, isTurn));

const read = (): Remembered[] => readStored(ITEM, areLists) ?? [];

/** `hasFailed` says that the last change could not be stored. */
export const remembered = signal({ lists: read(), hasFailed: false });

/** Calls a listener whenever another tab has changed them. */
export function onChangeElsewhere(listener: () => void): void {
  onStoredElsewhere(ITEM, () => {
    remembered.value = { lists: read(), hasFailed: false };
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
  return storeAll([...read().filter((one) => one.title !== title), ...(list ? [list] : [])]);
}

function storeAll(lists: Remembered[]): boolean {
  lists.sort((a, b) => a.title.localeCompare(b.title));
  const isStored = writeStored(ITEM, areLists, lists.length > 0 ? lists : null);
  remembered.value = isStored ? { lists, hasFailed: false } : { ...remembered.value, hasFailed: true };
  return isStored;
}

/**
 * Adds the lists of a saved copy, and replaces none: one whose title is taken by another gets a number after it.
 * Gives the new titles of those, or nothing if it could not store them.
 */
export function addLists(saved: Remembered[]): string[] | undefined {
  const [lists, renamed]: [Remembered[], string[]] = [read(), []];
  const content = ({ names, called }: Remembered): string =>
    JSON.stringify([names, called.map(({ round, name }) => [round, name])]);
  for (const list of saved) {
    let title = list.title;
    const holder = (): Remembered | undefined => lists.find((one) => one.title === title);
    for (let number = 2; content(holder() ?? list) !== content(list); number++) title = `${list.title} (${number})`;
    if (holder()) continue;
    lists.push({ title, names: list.names, called: list.called });
    if (title !== list.title) renamed.push(title);
  }
  return storeAll(lists) ? renamed : undefined;
}
