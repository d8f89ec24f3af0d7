// What every draw from a list shows: its numbers of prizes, and the entries as they were read.

import type { JSX } from "preact";
import type { Note } from "../../generated/protocol";
import type { Answer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import type { Mender } from "../report/Offers";
import { TextField } from "../ui/fields";
import { useWords } from "../words";
import { type ListState, NO_CHOICES } from "./useList";

interface Prizes {
  winners: string;
  reserves: string;
}

export function PrizeFields({ prizes, set }: { prizes: Prizes; set(changes: Partial<Prizes>): void }): JSX.Element {
  const t = useWords();
  return (
    <div class="pair">
      <TextField label={t("how-many-winners")} whole value={prizes.winners} onChange={(winners) => set({ winners })} />
      <TextField
        label={t("how-many-reserves")}
        whole
        value={prizes.reserves}
        onChange={(reserves) => set({ reserves })}
      />
    </div>
  );
}

export function Entries(props: { state: ListState; entries: Answer; silent: boolean }): JSX.Element {
  const { draft, set } = props.state;
  const mender: Mender = (fix) => {
    if (fix.kind === "read-as-lines")
      return () => set({ ...draft, held: draft.held && { ...draft.held, isPlain: true }, choices: NO_CHOICES });
    if (fix.kind === "read-as-columns")
      return () => set({ ...draft, choices: { ...draft.choices, separator: fix.separator } });
    return undefined;
  };
  return (
    <div class="entries">
      <AnswerView answer={props.entries} silent={props.silent} mender={mender} />
    </div>
  );
}

export function isRead(state: ListState, entries: Answer): boolean {
  return entries.state === "done" && !entries.refusal && !state.isSurveying;
}

/** An answer without the notes that its list shows already. */
export function withoutListNotes(answer: Answer, entries: Answer): Answer {
  const { view } = answer;
  const isOwn = (note: Note): boolean => !entries.view?.notes.some((other) => other.text === note.text);
  return { ...answer, view: view && { ...view, notes: view.notes.filter(isOwn) } };
}
