// All that the device remembers, as one file.

import { isSanta, type RememberedSanta, rememberedSanta, restoreSanta } from "../santa/remembered";
import { addLists, areLists, type Remembered, remembered } from "../turns/remembered";
import { chooseLanguage, type Key, key, LANGUAGES, storedLanguage } from "../words";

const FORMAT = "tirada-backup";
const VERSION = 1;

export interface Backup {
  language: string | null;
  lists: Remembered[];
  santa: RememberedSanta | null;
}

export function writtenBackup(): string {
  const backup: Backup = { language: storedLanguage(), lists: remembered.value.lists, santa: rememberedSanta.value };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...backup }, null, 2)}\n`;
}

/** The backup, or why the text is none. */
export function readBackup(text: string): Backup | Key {
  try {
    const { format, version, language, lists, santa } = JSON.parse(text);
    if (format !== FORMAT) return key("not-a-backup");
    if (version > VERSION) return key("backup-is-newer");
    const isWhole = version === VERSION && areLists(lists) && (santa === null || isSanta(santa));
    return isWhole ? { language, lists, santa } : key("backup-is-damaged");
  } catch {
    return text.includes(FORMAT) ? key("backup-is-damaged") : key("not-a-backup");
  }
}

/** Gives the new titles of the lists whose own were taken, or nothing if the browser would not store it all. */
export function restore({ language, lists, santa }: Backup): string[] | undefined {
  const renamed = addLists(lists);
  if (santa && santa.time !== rememberedSanta.value?.time && !restoreSanta(santa)) return undefined;
  const spoken = LANGUAGES.find((one) => one === language);
  if (spoken && !storedLanguage()) chooseLanguage(spoken);
  return renamed;
}
