// The question lives in the address's fragment, as a version and the command line's own names: #1/dice?roll=2d6

import { useEffect, useState } from "preact/hooks";

const VERSION = "1";

export type Changes = Record<string, string | string[] | boolean | undefined>;

export interface Route {
  path: string;
  get(name: string): string | undefined;
  all(name: string): string[];
  /** Whether the address has no question, so that the part shows its first example. */
  isBare: boolean;
  /** Sets some parameters. `true` is a flag, and `false` or `undefined` removes one. */
  change(changes: Changes): void;
  /** The address of another path with the same parameters. */
  beside(path: string): string;
}

function withChanges(params: URLSearchParams, changes: Changes): URLSearchParams {
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) {
    next.delete(name);
    for (const one of [value].flat()) {
      if (one !== undefined && one !== false) next.append(name, one === true ? "" : one);
    }
  }
  return next;
}

function written(path: string, params: URLSearchParams): string {
  const query = params.toString();
  return `#${VERSION}/${path}${query ? `?${query}` : ""}`;
}

export function address(path: string, changes: Changes = {}): string {
  return written(path, withChanges(new URLSearchParams(), changes));
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [, path = "", query = ""] = new RegExp(`^#${VERSION}/([^?]*)\\??(.*)$`).exec(hash) ?? [];
  const params = new URLSearchParams(query);
  return {
    path: hash.length > 1 && !path ? "unknown" : path || "dice",
    get: (name) => params.get(name) ?? undefined,
    all: (name) => params.getAll(name),
    isBare: query === "",
    beside: (other) => written(other, params),
    change(changes) {
      const next = written(path || "dice", withChanges(params, changes));
      setHash(next);
      try {
        history.replaceState(null, "", next);
      } catch {
        // Safari limits how often the address may change. The next change catches up.
      }
    },
  };
}
