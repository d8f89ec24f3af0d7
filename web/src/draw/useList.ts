// The list of names. It stays in this tab: never in the address, and never where another file could read it.

import { useMemo, useState } from "preact/hooks";
import type { ListInput, Outline } from "../../generated/protocol";
import { fromBase64, toBase64 } from "../bytes";
import { useReply } from "../engine/useReply";

const STORED = "tirada-list";

/** A tab's storage holds about five million characters. */
const MOST_STORED = 3_500_000;

export type ListChoices = Omit<ListInput, "source" | "weights">;

export interface Draft {
  text: string;
  /** A file or a long paste, in place of the text. Only a file has a name. A plain one is read as lines. */
  held?: { name?: string; bytes: Uint8Array<ArrayBuffer>; isPlain?: boolean };
  choices: ListChoices;
}

export interface ListState {
  draft: Draft;
  /** Missing while there is nothing to read. */
  list?: ListInput;
  outline?: Outline;
  /** Whether `list` may yet change with its outline. */
  isSurveying: boolean;
  survivesReload: boolean;
  set(draft: Draft): void;
}

export const NO_CHOICES: ListChoices = { columns: [], unique: false };

/** The draft outlives its form, whether or not it could be stored. */
let current: { draft: Draft; survivesReload: boolean } | undefined;

function load(): Draft {
  try {
    const { text, held, choices } = JSON.parse(sessionStorage.getItem(STORED) ?? "");
    return { text, choices, held: held && { ...held, bytes: fromBase64(held.bytes) } };
  } catch {
    return { text: "", choices: NO_CHOICES };
  }
}

function store({ text, held, choices }: Draft): boolean {
  try {
    sessionStorage.removeItem(STORED);
    if ((held?.bytes.length ?? 0) > MOST_STORED) return false;
    sessionStorage.setItem(
      STORED,
      JSON.stringify({ text, choices, held: held && { ...held, bytes: toBase64(held.bytes) } }),
    );
    return true;
  } catch {
    return false;
  }
}

export function useList(): ListState {
  const [state, setState] = useState(() => {
    current ??= { draft: load(), survivesReload: true };
    return current;
  });
  const { text, held, choices } = state.draft;
  const typed = useMemo(() => (text.trim() ? new TextEncoder().encode(text) : undefined), [text]);
  const bytes = held?.bytes ?? typed;
  const name = (!held?.isPlain && held?.name) || null;
  const file = bytes && { source: { bytes: { name, bytes } }, weights: [] };
  const { sheet, separator, header } = choices;
  const survey = useReply(file && { want: "outline", list: { ...file, ...NO_CHOICES, sheet, separator, header } });
  const outline = survey.reply?.kind === "outlined" ? survey.reply.outline : undefined;
  // A lone column has no menu, and only naming it leaves out a title above its heading.
  const [lone, ...others] = survey.state === "done" && outline?.has_header ? outline.columns : [];
  const columns = lone && others.length === 0 && choices.columns.length === 0 ? [lone.choice] : choices.columns;
  return {
    ...state,
    list: file && { ...file, ...choices, columns },
    outline,
    isSurveying: survey.state === "working",
    set(draft) {
      current = { draft, survivesReload: store(draft) };
      setState(current);
    },
  };
}
