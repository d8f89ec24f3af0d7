// The Secret Santa that is remembered on the device, so that it outlasts its tab. There is at most one.

import { signal } from "@preact/signals";
import type { Gift } from "../../generated/protocol";
import { areAll, isText, onStoredElsewhere, readStored, writeStored } from "../device/stored";
import { isInstalled } from "../site/entrance";
import { kept, onChange } from "../ui/kept";
import { canShareEnvelopes, keptHanded, keptSealed, type Sealed, seal } from "./sealed";

const ITEM = "tirada-santa";
const wayToSend = canShareEnvelopes ? "share" : "files";

export interface RememberedSanta extends Pick<Sealed, "time" | "gifts" | "csv" | "file"> {
  opened: string[];
  saved: string[];
}

const isGift = ({ giver, receiver, file, room, wishes = "", wishes_room = 0, message = "" }: Gift): boolean =>
  [giver, receiver, file, wishes, message].every(isText) &&
  [room, wishes_room].every((one) => Number.isInteger(one) && one >= 0);

export function isSanta(value: unknown): value is RememberedSanta {
  const { time, gifts, csv, file = "", opened, saved } = Object(value);
  const areFiles = [opened, saved].every((files) => areAll(files, isText));
  return Number.isInteger(time) && areAll(gifts, isGift) && [csv, file].every(isText) && areFiles;
}

export const rememberedSanta = signal<RememberedSanta | null>(null);

/** Whether the Santa of this tab is that one. */
export const isRemembered = (): boolean => !!keptSealed.value && keptSealed.value.time === rememberedSanta.value?.time;

/** Whether it was when this tab last looked. */
const wasRemembered = kept("santa-was-remembered", false);

/** `null` forgets it. Gives whether it could. */
function storeSanta(santa: RememberedSanta | null): boolean {
  const isStored = writeStored(ITEM, isSanta, santa);
  if (isStored) rememberedSanta.value = santa;
  wasRemembered.value = isRemembered();
  return isStored;
}

export const stopRemembering = (): boolean => storeSanta(null);

export function rememberSanta(): boolean {
  if (!keptSealed.value) return false;
  const [{ time, gifts, csv, file }, { opened, saved }] = [keptSealed.value, keptHanded.value];
  return storeSanta({ time, gifts, csv, file, opened, saved });
}

/**
 * Brings the remembered one into the tab, unless that has a draw of its own. One that was replaced or forgotten
 * elsewhere goes, or envelopes of two draws might be handed out.
 */
function recallSanta(): void {
  const stored = readStored(ITEM, isSanta);
  rememberedSanta.value = stored ?? null;
  if (wasRemembered.value && !isRemembered() && stored !== undefined) seal(null);
  if (stored && (!keptSealed.value || isRemembered())) {
    const { opened, saved, ...sealed } = stored;
    const isNew = !keptSealed.value;
    const way = isNew && saved.length > opened.length ? wayToSend : keptHanded.value.way;
    keptHanded.value = { way, opened, saved };
    if (isNew) keptSealed.value = { ...sealed, subject: "", blocks: {} };
  }
  wasRemembered.value = isRemembered();
}

/** Remembers that of a saved copy, in place of any other. Gives whether it could. */
export function restoreSanta(santa: RememberedSanta): boolean {
  const isStored = writeStored(ITEM, isSanta, santa);
  recallSanta();
  return isStored;
}

/** A new draw is remembered if the one before was. So is one in an installed app, which has no tab to leave open. */
export function replaceSanta(sealed: Sealed | null): void {
  const isWanted = isRemembered() || (isInstalled && !rememberedSanta.value);
  if (isRemembered()) storeSanta(null);
  seal(sealed);
  if (isWanted) rememberSanta();
}

recallSanta();
onChange(keptHanded, () => isRemembered() && rememberSanta());
onStoredElsewhere(ITEM, recallSanta);
