// The question lives in the address's fragment, as a version and the command line's own names: #1/dice?roll=2d6

import { useLayoutEffect } from "preact/hooks";
import { fragment, setFragment } from "./address";
import { kept, onChange } from "./ui/kept";

const VERSION = "1";

export type Changes = Record<string, string | string[] | boolean | undefined>;

export interface Route {
  path: string;
  get(name: string): string | undefined;
  all(name: string): string[];
  /** Sets some parameters. `true` is a flag, and `false` or `undefined` removes one. */
  change(changes: Changes): void;
  /** The address of another path with the same parameters, but for some changes. */
  beside(path: string, changes?: Changes): string;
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

function read(hash: string): { path: string; params: URLSearchParams } {
  const [, path = "", query = ""] = new RegExp(`^#${VERSION}/([^?]*)\\??(.*)$`).exec(hash) ?? [];
  return { path: hash.length > 1 && !path ? "unknown" : path || "dice", params: new URLSearchParams(query) };
}

/** Whether two addresses ask the same, in whatever order they name their parameters. */
export function isSameAddress(one: string, other: string): boolean {
  const [first, second] = [one, other].map(read).map(({ path, params }) => {
    params.sort();
    return written(path, params);
  });
  return first === second;
}

/** The latest address of each path, the latest first. */
const places = kept<string[]>("places", [], { room: 1_000_000 });

/** The address that finds one of some paths as it was last left. */
export function lastAddress(paths: string[]): string {
  return places.value.find((place) => paths.includes(read(place).path)) ?? address(paths[0] ?? "");
}

function remember(): void {
  const { path, params } = read(fragment.value);
  places.value = [written(path, params), ...places.value.filter((place) => read(place).path !== path)];
}

remember();
onChange(fragment, remember);

export function useRoute(): Route {
  const hash = fragment.value;
  const { path, params } = read(hash);
  // Another screen starts at its top, wherever the link to it was.
  useLayoutEffect(() => {
    return () => scrollTo(0, 0);
  }, [path]);
  return {
    path,
    get: (name) => params.get(name) ?? undefined,
    all: (name) => params.getAll(name),
    beside: (other, changes = {}) => written(other, withChanges(params, changes)),
    change: (changes) => setFragment(written(path, withChanges(read(fragment.value).params, changes))),
  };
}
