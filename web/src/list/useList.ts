// The list as a screen needs it: what to ask with, and what the library made of it.

import { useMemo } from "preact/hooks";
import type { ListInput } from "../../generated/protocol";
import { type Answer, useAnswer } from "../engine/useAnswer";
import { useKept } from "../ui/kept";
import { type Key, key } from "../words";
import { asInput, type Draft, keptDraft } from "./draft";

export interface ListState {
  use: Use;
  draft: Draft;
  /** Missing while there is nothing to read. */
  list?: ListInput;
  entries: Answer;
  isRead: boolean;
  /** Why nothing can be drawn from it. */
  lack?: Key;
}

/**
 * What a draw makes of its list. Among `entries` a repeated name is one person, and among `lines` it keeps each of its
 * places. `people` are lines whose tickets count for nothing.
 */
export type Use = "entries" | "lines" | "people";

export function useList(use: Use): ListState {
  const [draft] = useKept(keptDraft);
  const { text } = draft;
  const typed = useMemo(() => (text.trim() ? new TextEncoder().encode(text) : undefined), [text]);
  const bytes = draft.bytes ?? typed;
  const input = bytes && asInput(draft, bytes);
  const equal = input && use === "people" ? { ...input, equal: true } : input;
  // The tickets of a raffle stay chosen for the next raffle, and do not go into the teams.
  const list = input?.weight_column ? equal : input;
  const entries = useAnswer(equal && { ask: use === "entries" ? "list" : "lines", ...equal }, { subject: bytes });
  const refused = entries.refusal?.code === "in-doubt" ? key("list-is-in-doubt") : key("list-is-refused");
  const lack = !list ? key("list-is-empty") : entries.refusal && refused;
  return { use, draft, list, entries, isRead: entries.state === "done" && !lack, lack };
}

/** An answer without the notes that its list shows already. */
export function withoutListNotes(answer: Answer, { entries }: ListState): Answer {
  const { view } = answer;
  const notes = view?.notes.filter((note) => !entries.view?.notes.some((other) => other.text === note.text)) ?? [];
  return { ...answer, view: view && { ...view, notes } };
}
