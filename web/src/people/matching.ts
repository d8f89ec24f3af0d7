// Finds the people of an earlier list in the list at hand, so that their turns and rules stay theirs.

import { areNear, wordsOf } from "./likeness";

/** Past this many comparisons, near names are not looked for all over the list. */
const MOST_COMPARED = 250_000;

export interface Person {
  name: string;
  /** A fingerprint of the whole row, which stays when other columns are chosen as the name. */
  row?: string;
}

export interface Group {
  people: Person[];
  /** They are only some of their list, in no order, as in a file of turns. */
  isPartial?: boolean;
  /** What the user has said of some of them: their name now, or that they have left. */
  answers?: [old: string, now: string | null][];
}

export interface Matching {
  /** The name that somebody has now. Anyone who is not surely found keeps the old one. */
  rename(old: string): string;
  /** Those who may be in the list, with the names that could be theirs. */
  doubts: Map<string, string[]>;
  /** Those whom nobody in the list resembles. */
  gone: string[];
  /** So many have changed that it may be another list with some of the same names. */
  seemsOtherGroup: boolean;
}

/** What makes two people the same, the surest first. */
const KEYS: ((person: Person) => string | undefined)[] = [
  ({ row }) => row,
  ({ name }) => name,
  ({ name }) => wordsOf(name).join(" "),
];

function groupBy<T, K>(items: T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The runs of unpaired people, each under the paired person who stands before it. */
function gaps(people: Person[], paired: (person: Person) => Person | undefined): Map<Person | undefined, Person[]> {
  let last: Person | undefined;
  const runs = groupBy(people, (person) => {
    last = paired(person) ?? last;
    return last;
  });
  return new Map([...runs].map(([start, run]) => [start, run.filter((person) => !paired(person))]));
}

/** Who each of `before` surely is in `after`. */
function pair(before: Person[], after: Person[], hasPlaces: boolean): Map<Person, Person> {
  const pairs = new Map<Person, Person>();
  const taken = new Set<Person>();
  const join = (old: Person, now?: Person): void => {
    if (!now) return;
    pairs.set(old, now);
    taken.add(now);
  };
  for (const keyOf of KEYS) {
    const unpaired = before.filter((old) => !pairs.has(old) && keyOf(old) !== undefined);
    const free = groupBy(unpaired.length > 0 ? after.filter((now) => !taken.has(now)) : [], keyOf);
    for (const old of unpaired) {
      const alike = free.get(keyOf(old)) ?? [];
      // `ana` does not choose between `Ana` and `ANA`.
      if (alike[0]?.name === alike.at(-1)?.name) join(old, alike.pop());
    }
  }
  if (!hasPlaces) return pairs;
  // A near name in the same place is a correction.
  const newGaps = gaps(after, (now) => (taken.has(now) ? now : undefined));
  for (const [start, run] of gaps(before, (old) => pairs.get(old))) {
    const newRun = newGaps.get(start);
    if (newRun?.length !== run.length) continue;
    run.forEach((old, i) => {
      if (areNear(wordsOf(old.name), wordsOf(newRun[i]?.name ?? ""))) join(old, newRun[i]);
    });
  }
  return pairs;
}

export function match({ people, isPartial, answers = [] }: Group, list: Person[]): Matching {
  const answered = new Map(answers);
  const claimed = new Set(answered.values());
  const before = people.filter(({ name }) => !answered.has(name));
  const after = list.filter(({ name }) => !claimed.has(name));
  const pairs = pair(before, after, !isPartial);

  const same = new Map(answers.flatMap(([old, now]) => (now === null ? [] : [[old, now] as const])));
  const doubts = new Map<string, string[]>();
  for (const [old, found] of groupBy([...pairs], ([{ name }]) => name)) {
    const [now = old, ...others] = new Set(found.map(([, { name }]) => name));
    if (others.length > 0) doubts.set(old, [now, ...others]);
    else same.set(old, now);
  }

  const taken = new Set(pairs.values());
  const missing = before.map(({ name }) => name).filter((name) => !same.has(name) && !doubts.has(name));
  const fresh = after.filter((now) => !taken.has(now)).map(({ name }) => name);
  const isSearched = missing.length > 0 && missing.length * fresh.length <= MOST_COMPARED;
  const freshWords = isSearched ? fresh.map(wordsOf) : [];
  const isReplaced = !isPartial && missing.length === 1 && fresh.length === 1 && same.size > 0;
  for (const old of missing) {
    const words = wordsOf(old);
    const near = freshWords.flatMap((other, i) => (isReplaced || areNear(words, other) ? (fresh[i] ?? []) : []));
    if (near.length > 0) doubts.set(old, near);
  }

  const gone = missing.filter((name) => !doubts.has(name));
  const offered = new Set([...doubts.values()].flat());
  const joined = fresh.filter((name) => !offered.has(name)).length;
  const stayed = same.size + doubts.size;
  // People do leave a list or join it, but seldom several of each at once.
  const isMuchChanged = isPartial ? gone.length > stayed : stayed === 0 || (joined > 0 && gone.length + joined > 2);
  return { rename: (old) => same.get(old) ?? old, doubts, gone, seemsOtherGroup: gone.length > 0 && isMuchChanged };
}
