// The Secret Santa that has been drawn. It is kept apart from the other draws, which are shown, copied and saved.

import type { Block, Gift } from "../../generated/protocol";
import { kept } from "../ui/kept";
import { canShareFiles } from "../ui/sharing";
import type { Translated } from "../words";

/** Enough for 10,000 people. */
const ROOM = 2_000_000;

export const canShareEnvelopes = canShareFiles("html", "text/html");

export interface Sealed {
  /** The fingerprint of its list and rules. One that was opened or remembered has none, and no blocks. */
  subject: string;
  time: number;
  /** A report that tells no pair. */
  blocks: Translated<Block[]>;
  gifts: Gift[];
  /** Every pair, as the command line's file. */
  csv: string;
  /** The name of the saved pairs that it was opened from. It then has nothing but its gifts. */
  file?: string;
}

/** Envelopes are known by their files' names. */
interface Handed {
  way: "phone" | "share" | "slips" | "files";
  /** Once for each time that it was opened on this device. */
  opened: string[];
  /** Saved, or handed to another app. */
  saved: string[];
}

export const keptSealed = kept<Sealed | null>("santa", null, { room: ROOM, isPrecious: (sealed) => !!sealed });
export const keptHanded = kept<Handed>("santa-handed", { way: "phone", opened: [], saved: [] });

export function seal(sealed: Sealed | null): void {
  // In this order, the draw before never seems to have lost its marks.
  keptSealed.value = null;
  keptHanded.value = { ...keptHanded.value, opened: [], saved: [] };
  keptSealed.value = sealed;
}

export function mark(how: "opened" | "saved", { file }: Gift): void {
  keptHanded.value = { ...keptHanded.value, [how]: [...keptHanded.value[how], file] };
}
