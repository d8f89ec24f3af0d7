// A question asked backwards. The address holds it as the command line does: find=n=1..100&reach=90%

import type { FindInput } from "../../generated/protocol";
import type { Route } from "../route";

export interface Search {
  /** The input that is looked for, if one is. */
  name?: string;
  range: string;
  reach: string;
  /** The number of an answer. */
  of: string;
  /** Once there is something to reach. */
  asked?: FindInput;
  change(changes: Partial<Pick<Search, "name" | "range" | "reach" | "of">>): void;
  stop(): void;
}

export const NO_SEARCH = { find: undefined, reach: undefined, of: undefined };

export function useSearch(route: Route): Search {
  const [, name, range = ""] = /^([^=]+)=(.*)$/.exec(route.get("find") ?? "") ?? [];
  const now = { name, range, reach: route.get("reach") ?? "", of: route.get("of") ?? "1" };
  return {
    ...now,
    asked: name && now.reach.trim() ? { range: `${name}=${range}`, reach: now.reach, of: now.of } : undefined,
    change(changes) {
      const next = { ...now, ...changes };
      route.change({
        find: `${next.name}=${next.range}`,
        reach: next.reach,
        of: next.of === "1" ? undefined : next.of,
      });
    },
    stop: () => route.change(NO_SEARCH),
  };
}
