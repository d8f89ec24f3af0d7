// The rules of a draw that gives each person a thing, and the question that they make.

import type { AssignQuestion, Things } from "../../generated/protocol";
import type { ListState } from "../list/useList";
import type { Person } from "../people/matching";
import type { EarlierFile } from "../rules/EarlierFiles";
import { inForce, type Named, useNamed } from "../rules/useNamed";
import { type Kept, useKept } from "../ui/kept";

export interface Barred {
  name: string;
  things: string[];
  /** They are barred from everything but these, which holds for things that are added later. */
  isOnly?: boolean;
}

export interface Rules {
  never: Barred[];
  apart: string[][];
  together: string[][];
  earlier: EarlierFile[];
}

export const NO_RULES: Rules = { never: [], apart: [], together: [], earlier: [] };

export function useRules(state: ListState, stored: Kept<Rules>, people: Kept<Person[]>): Named<Rules> {
  const [rules, save] = useKept(stored);
  const isNeeded = Object.values(rules).some((some) => some.length > 0);
  return useNamed(state, { rules, isNeeded, people, renamed, save });
}

function renamed({ never, apart, together, earlier }: Rules, rename: (name: string) => string): Rules {
  return {
    never: never.map((rule) => ({ ...rule, name: rename(rule.name) })),
    apart: apart.map((rule) => rule.map(rename)),
    together: together.map((rule) => rule.map(rename)),
    earlier: earlier.map(({ name, rows }) => ({
      name,
      rows: rows.map(([one = "", thing = ""]) => [rename(one), thing]),
    })),
  };
}

/** `all` are the names of the things. A desk may be taken out, but any other thing that a rule names must be there. */
export function question(
  { list, rules, isAway }: Named<Rules>,
  things: Things,
  all: string[],
): ({ ask: "assign" } & AssignQuestion) | undefined {
  const pairs = ({ name, things: named, isOnly }: Barred): [string, string][] => {
    const lost = "room" in things ? [] : named.filter((thing) => !all.includes(thing));
    const barred = [...all.filter((thing) => named.includes(thing) !== !!isOnly), ...lost];
    return isAway(name) ? [] : barred.map((thing) => [name, thing]);
  };
  return (
    list && {
      ask: "assign",
      list,
      things,
      never: rules.never.flatMap(pairs),
      earlier: rules.earlier.map(({ rows }) => rows.map(([name = "", thing = ""]) => [name, thing])),
      apart: inForce(rules.apart, isAway),
      together: inForce(rules.together, isAway),
      odds: false,
    }
  );
}

/** Whether a CSV, by its first lines, gave out things of which `has` knows the first. */
export function givesOut([header, first]: string[], has: (line: string) => boolean): boolean {
  return !!header?.startsWith("name,thing") && has(first ?? "");
}
