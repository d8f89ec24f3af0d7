// The turns as they apply to the list at hand. Editing the list changes nothing that is stored: they are matched with
// it afresh, and take its names at their own next change.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ListInput } from "../../generated/protocol";
import { type Group, type Matching, match } from "../people/matching";
import { MOST_ROWS, type Roster, useRoster } from "../people/useRoster";
import { useKept } from "../ui/kept";
import { type Change, replacedBy } from "./changes";
import { asLines, store, titled } from "./remembered";
import { keptOpened, keptTurns, NEW_SITTING, NO_TURNS, type TabTurns } from "./state";

/** What must be settled before anyone is called. */
export interface Query extends Omit<Matching, "rename"> {
  isOfFile: boolean;
  answer(answers: NonNullable<Group["answers"]>): void;
  /** They are another group's turns. */
  discard(): void;
}

export interface TurnsState {
  roster?: Roster;
  isFresh: boolean;
  turns: TabTurns;
  query?: Query;
  change(change: Change): void;
}

function namesIn({ called, absent }: TabTurns): Set<string> {
  return new Set([...called.map(({ name }) => name), ...absent]);
}

/** Turns that do not say whose they are have only their remembered list, or their own names, to go by. */
function groupOf(turns: TabTurns): Group {
  const list = titled(turns.title)?.names;
  return turns.group ?? { people: (list ?? [...namesIn(turns)]).map((name) => ({ name })), isPartial: !list };
}

function followed(turns: TabTurns, roster: Roster): Matching & { turns: TabTurns; isSettled: boolean } {
  const matching = match(groupOf(turns), roster.people);
  const { rename } = matching;
  const named = namesIn(turns);
  const doubts = new Map([...matching.doubts].filter(([name]) => named.has(name)));
  const seemsOtherGroup = matching.seemsOtherGroup && (named.size > 0 || !!turns.title);
  const renamed = <T extends { name: string }>(turn: T): T => ({ ...turn, name: rename(turn.name) });
  const { called, absent, sitting } = turns;
  return {
    ...matching,
    doubts,
    seemsOtherGroup,
    isSettled: doubts.size === 0 && !seemsOtherGroup,
    turns: {
      ...turns,
      called: called.map(renamed),
      absent: absent.map(rename),
      sitting: sitting && { ...sitting, takenBack: sitting.takenBack.map(renamed) },
    },
  };
}

/** Stores a change in the tab, and in the remembered list, which also gets the names that were corrected. */
function commit(old: TabTurns, roster: Roster, change: Change): void {
  const { turns: current, rename } = followed(old, roster);
  const turns = change(current);
  const list = titled(turns.title);
  // Turns that the remembered list does not get are no longer its own, or a reload would put its older ones back.
  const isStored = list && store(list.title, { ...list, names: asLines(list.names.map(rename)), called: turns.called });
  const title = isStored ? list.title : undefined;
  const named = namesIn(turns);
  const { people } = roster;
  keptTurns.value = {
    ...turns,
    title,
    formerTitle: title ? undefined : (turns.title ?? turns.formerTitle),
    group:
      people.length > MOST_ROWS
        ? { people: people.filter(({ name }) => named.has(name)), isPartial: true }
        : { people },
    sitting: { ...(turns.sitting ?? NEW_SITTING), time: Date.now() },
  };
}

export function useTurns(list?: ListInput): TurnsState {
  const { roster, isFresh } = useRoster(list);
  const [stored, setStored] = useKept(keptTurns);
  const [opened, setOpened] = useKept(keptOpened);
  const own = useMemo(() => roster && followed(stored, roster), [stored, roster]);
  const ofFile = useMemo(() => (roster && opened ? followed(opened, roster) : undefined), [opened, roster]);

  useLayoutEffect(() => {
    if (!roster || !isFresh) return;
    if (ofFile?.isSettled) {
      // The file of another group must not go into the remembered list that was in use.
      commit(own?.seemsOtherGroup ? NO_TURNS : stored, roster, replacedBy(ofFile.turns.called));
      setOpened(null);
    } else if (own?.isSettled && stored.group?.answers) {
      commit(stored, roster, (turns) => turns);
    }
  });

  const [asked, about, set] = opened ? [ofFile, opened, setOpened] : [own, stored, setStored];
  const query: Query | undefined =
    asked && !asked.isSettled
      ? {
          ...asked,
          isOfFile: !!opened,
          answer(answers) {
            const group = groupOf(about);
            set({ ...about, group: { ...group, answers: [...(group.answers ?? []), ...answers] } });
          },
          discard: () => (opened ? setOpened(null) : setStored(NO_TURNS)),
        }
      : undefined;
  // While a new list is being read, new turns must not be shown against the old one.
  const shown = useRef<Pick<TurnsState, "turns" | "query">>({ turns: stored });
  if (isFresh) shown.current = { turns: own?.turns ?? stored, query };
  return {
    roster,
    isFresh,
    ...shown.current,
    change(change) {
      if (roster && followed(keptTurns.value, roster).isSettled) commit(keptTurns.value, roster, change);
    },
  };
}
