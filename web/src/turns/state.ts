// The turns in this tab.

import type { Called, Turns } from "../../generated/protocol";
import type { Group } from "../people/matching";
import { kept } from "../ui/kept";
import { onChangeElsewhere, titled } from "./remembered";

const ROOM = 1_000_000;

/** A tab may be left open overnight, so a sitting also ends after this long without a change. */
const LONGEST_BREAK_MS = 8 * 3_600_000;
const CHECK_MS = 5000;

/** One use of the turns, such as a lesson. Only its own turns are shown as called, or taken back. */
export interface Sitting {
  /** Of its last change. */
  time: number;
  /** How many of the latest turns are its own. */
  drawn: number;
  /** Since the last draw, the latest last. */
  takenBack: (Called & { isAbsent: boolean })[];
  /** A show has drawn the latest turn, and has not told it yet. */
  isCovered?: boolean;
}

export interface TabTurns extends Turns {
  /** The remembered list that they belong to. */
  title?: string;
  /** The one that they belonged to, until a turn could not be stored in it. */
  formerTitle?: string;
  /** The list as it was at their last change, which is whose names they hold. */
  group?: Group;
  sitting?: Sitting;
}

export const NO_TURNS: TabTurns = { called: [], absent: [] };
export const NEW_SITTING: Sitting = { time: 0, drawn: 0, takenBack: [] };

export const keptTurns = kept<TabTurns>("turns", NO_TURNS, { room: ROOM, isPrecious: () => true });

/** A file's turns. They take the place of the others only once it is settled whose they are. */
export const keptOpened = kept<TabTurns | null>("turns-opened", null, { room: ROOM });

/** Another tab may have called on somebody, or forgotten the list. */
function followRemembered(): void {
  const turns = keptTurns.value;
  if (!turns.title) return;
  const called = titled(turns.title)?.called;
  if (!called) keptTurns.value = { ...turns, title: undefined };
  else if (JSON.stringify(called) !== JSON.stringify(turns.called))
    keptTurns.value = { ...turns, called, sitting: { ...NEW_SITTING, time: turns.sitting?.time ?? Date.now() } };
}

function endOldSitting(): void {
  const { sitting, ...turns } = keptTurns.value;
  if (sitting && Date.now() - sitting.time > LONGEST_BREAK_MS) keptTurns.value = { ...turns, absent: [] };
}

followRemembered();
onChangeElsewhere(followRemembered);
endOldSitting();
setInterval(endOldSitting, CHECK_MS);
