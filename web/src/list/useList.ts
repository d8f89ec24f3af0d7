// The list as a screen needs it: what to ask with, and what the library made of it.

import { useMemo } from "preact/hooks";
import type { ListInput } from "../../generated/protocol";
import { type Answer, useAnswer } from "../engine/useAnswer";
import { useKept } from "../ui/kept";
import { type Key, key } from "../words";
import { asInput, type Draft, keptDraft } from "./draft";

export interface ListState {
  draft: Draft;
  /** Missing while there is nothing to read. */
  list?: ListInput;
  entries: Answer;
  isRead: boolean;
  /** Why nothing can be drawn from it. */
  lack?: Key;
}

/** In a `list` a repeated name is one person, and in `lines` it keeps each of its places. */
export function useList(ask: "list" | "lines"): ListState {
  const [draft] = useKept(keptDraft);
  const { text } = draft;
  const typed = useMemo(() => (text.trim() ? new TextEncoder().encode(text) : undefined), [text]);
  const bytes = draft.bytes ?? typed;
  const list = bytes && asInput(draft, bytes);
  const entries = useAnswer(list && { ask, ...list }, { subject: bytes });
  const lack = !list ? key("list-is-empty") : entries.refusal && key("list-is-refused");
  return { draft, list, entries, isRead: entries.state === "done" && !lack, lack };
}

/** An answer without the notes that its list shows already. */
export function withoutListNotes(answer: Answer, { entries }: ListState): Answer {
  const { view } = answer;
  const notes = view?.notes.filter((note) => !entries.view?.notes.some((other) => other.text === note.text)) ?? [];
  return { ...answer, view: view && { ...view, notes } };
}
