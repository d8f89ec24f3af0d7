// Everyone in the list, with those whose rows are unticked.

import { useMemo, useRef } from "preact/hooks";
import type { ListInput, PreviewRow, Reply } from "../../generated/protocol";
import { fingerprint } from "../bytes";
import { useReply } from "../engine/useReply";
import type { Person } from "./matching";

/** In a longer list, people are known by their names alone. */
export const MOST_ROWS = 5000;

export interface Roster {
  /** The list that it is of. Questions about these people are asked with it, so that the two never disagree. */
  list: ListInput;
  people: Person[];
  /** The names that enter a draw. */
  ticked: Set<string>;
  /** Whether the list holds more than its names. */
  hasOtherColumns: boolean;
}

const namesOf = (reply?: Reply): string[] | undefined =>
  reply?.kind === "named" && !reply.has_more ? reply.names : undefined;

/** It is the same however the row is parted into cells. */
const rowKey = ({ cells }: PreviewRow): string => fingerprint(cells.join(" ").match(/[^\s,;|]+/g));

/** Until it `isFresh`, the roster is of an earlier list. A list that cannot be read has none. */
export function useRoster(list?: ListInput): { roster?: Roster; isFresh: boolean } {
  const options = { subject: list?.source };
  const whole = list && { ...list, unique: false, shown: list.shown && { ...list.shown, left_out: [] } };
  const window = { size: MOST_ROWS, page: 0, find: "" };
  const entering = useReply(list && { want: "roster", list }, options);
  const all = useReply(whole && { want: "roster", list: whole }, options);
  const table = useReply(whole && { want: "preview", list: whole, window }, options);
  const isFresh = [entering, all, table].every(({ state }) => state !== "working");

  const latest = useRef<Roster | undefined>(undefined);
  latest.current = useMemo(() => {
    if (!isFresh) return latest.current;
    const ticked = namesOf(entering.reply);
    if (!list || !ticked) return undefined;
    // A row may be unticked because it cannot be read.
    const names = namesOf(all.reply) ?? ticked;
    const preview = table.reply?.kind === "previewed" ? table.reply.preview : undefined;
    const rows = preview?.rows.filter(({ standing }) => standing === "enters") ?? [];
    const keys = rows.length === names.length ? rows.map(rowKey) : [];
    return {
      list,
      people: names.map((name, i) => ({ name, row: keys[i] })),
      ticked: new Set(ticked),
      hasOtherColumns: !!preview && preview.columns.length > preview.names.length,
    };
  }, [isFresh, entering.reply, all.reply, table.reply]);
  return { roster: latest.current, isFresh };
}
