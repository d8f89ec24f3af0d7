// Keeps rules about particular people with those people, as their list is changed.

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ListInput } from "../../generated/protocol";
import type { ListState } from "../list/useList";
import { match, type Person } from "../people/matching";
import { useRoster } from "../people/useRoster";
import { type Kept, useKept } from "../ui/kept";

export interface Named<T> {
  /** With the names that people have now. */
  rules: T;
  /** The list to ask with. Until it `isFresh`, it and the rules are as they were before the last change. */
  list?: ListInput;
  isFresh: boolean;
  /** Whether somebody is unticked, or has left the list. */
  isAway(name: string): boolean;
  change(changes: Partial<T>): void;
}

interface Keeping<T> {
  rules: T;
  /** Whether they name anybody, and count in this draw. */
  isNeeded: boolean;
  /** The list as it was when they were last changed, which is whose names they hold. */
  people: Kept<Person[]>;
  renamed(rules: T, rename: (name: string) => string): T;
  save(rules: T): void;
}

export function useNamed<T>(state: ListState, { rules, isNeeded, people, renamed, save }: Keeping<T>): Named<T> {
  const [before, setBefore] = useKept(people);
  const { roster, isFresh } = useRoster(isNeeded ? state.list : undefined);
  useLayoutEffect(() => {
    if (roster && isFresh && before.length === 0) setBefore(roster.people);
  });
  const matching = useMemo(() => roster && match({ people: before }, roster.people), [before, roster]);
  const current = matching ? renamed(rules, matching.rename) : rules;
  return {
    rules: current,
    list: roster?.list ?? state.list,
    isFresh,
    // Somebody who may be there under another name stays in the rule, which then stops the draw.
    isAway: (name) => !!roster && !roster.ticked.has(name) && !matching?.doubts.has(name),
    change(changes) {
      save({ ...current, ...changes });
      setBefore([]);
    },
  };
}

/** Each rule without those who are away, if two people are still left in it. */
export function inForce(rules: string[][], isAway: (name: string) => boolean): string[][] {
  return rules.map((rule) => rule.filter((name) => !isAway(name))).filter((rule) => rule.length > 1);
}
