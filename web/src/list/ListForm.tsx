// The list of every screen that draws: where it comes from, its rows, how it is read, and what is doubtful.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fix, Window } from "../../generated/protocol";
import { useReply } from "../engine/useReply";
import { AnswerView } from "../report/AnswerView";
import { Offers } from "../report/Offers";
import { Button, Tick } from "../ui/fields";
import { useKept } from "../ui/kept";
import { useIsSlow } from "../ui/useIsSlow";
import { useWords } from "../words";
import { Choosing } from "./Choosing";
import { choose, redo, steps, undo } from "./draft";
import { DOUBT, NOTES } from "./Entries";
import { repair, splitBy, type Table } from "./mending";
import { Reading, SheetMenu } from "./Reading";
import { editRow, RowEditor } from "./RowEditor";
import { FIRST_PAGE, Rows } from "./Rows";
import { Source } from "./Source";
import type { ListState } from "./useList";

/** `showsCells` says that the result can show further cells beside its names. */
export function ListForm({ state, showsCells }: { state: ListState; showsCells?: boolean }): JSX.Element {
  const t = useWords();
  const { draft, list, entries } = state;
  const { choices } = draft;
  const [{ behind, ahead }] = useKept(steps);
  const [window, setWindow] = useState<Window>(FIRST_PAGE);
  const [lineToEdit, setLineToEdit] = useState<number>();
  const merges = state.use === "entries" || choices.unique;
  const asked = useReply(list && { want: "preview", list, window: { ...window, merges } }, { subject: list?.source });
  const isFresh = asked.state === "done";

  // The rows of one file must not stand under the name of the next, however long that takes to read.
  const previewed = useRef(draft.bytes);
  if (isFresh) previewed.current = draft.bytes;
  const isOfAnother = useIsSlow(!isFresh && previewed.current !== draft.bytes);
  const preview = asked.reply?.kind === "previewed" && !isOfAnother ? asked.reply.preview : undefined;

  useLayoutEffect(() => {
    const row = isFresh && preview?.rows.find(({ line }) => line === lineToEdit);
    if (preview && row) editRow(preview, row);
    if (isFresh) setLineToEdit(undefined);
  }, [isFresh, lineToEdit]);

  const turnTo = (line: number): void => setWindow({ ...FIRST_PAGE, line });
  const edit = (line: number): void => {
    turnTo(line);
    setLineToEdit(line);
  };
  const table: Table = { draft, preview: isFresh ? preview : undefined, turnTo, edit };
  const doubt = entries.refusal?.code === "in-doubt" ? entries.refusal : undefined;

  // A fix takes its own button away, so the focus goes to where the next question or the notes that are left will be.
  const mender = (fix: Fix): (() => void) | undefined => {
    const mend = repair(table, fix);
    return (
      mend &&
      (() => {
        document.getElementById(doubt ? DOUBT : NOTES)?.focus({ preventScroll: true });
        mend();
      })
    );
  };
  const isGarbled = entries.refusal?.code === "broken-encoding" || entries.refusal?.code === "not-text";
  const lead = entries.view?.report.blocks.find(({ role }) => role === "lead");

  return (
    <>
      <Source state={state} preview={preview} isFresh={isFresh} onReplaced={() => setWindow(FIRST_PAGE)} />
      <div id={DOUBT} tabIndex={-1}>
        {doubt && (
          <div class="doubt" aria-busy={entries.state === "working"}>
            <p>{doubt.text}</p>
            <Offers offers={doubt.offers} mender={entries.state === "done" ? mender : () => () => {}} />
          </div>
        )}
      </div>
      {preview && (preview.sheet || !doubt) && <SheetMenu draft={draft} preview={preview} />}
      {preview && preview.row_count > 0 && (
        <Rows preview={preview} choices={choices} window={window} setWindow={setWindow} />
      )}
      {(list || behind.length + ahead.length > 0) && (
        <div class="tally">
          <p class="count" role="status">
            {lead?.kind === "headline" && lead.content.question}
            {entries.view && !!preview?.left_out_count && ` · ${t("rows-left-out", { count: preview.left_out_count })}`}
            {entries.refusal && <span class="unseen">{entries.refusal.text}</span>}
          </p>
          <span class="undo">
            <Button look="quiet" label={t("undo-list")} once disabled={behind.length === 0} onClick={undo}>
              {t("undo")}
            </Button>
            <Button look="quiet" once disabled={ahead.length === 0} onClick={redo}>
              {t("redo")}
            </Button>
          </span>
        </div>
      )}
      {preview && (
        <Reading
          choices={choices}
          preview={preview}
          takesTickets={state.use !== "people"}
          isGarbled={isGarbled}
          splitBy={(split) => splitBy(table, split)}
        />
      )}
      {preview && preview.row_count > 0 && <Choosing choices={choices} preview={preview} showsCells={showsCells} />}
      {list && <Tick label={t("unique")} value={choices.unique} onChange={(unique) => choose({ unique })} />}
      <div id={NOTES} class="fields" tabIndex={-1}>
        <AnswerView
          answer={doubt ? { ...entries, refusal: undefined } : entries}
          only={["notes"]}
          mender={mender}
          silent
        />
      </div>
      <RowEditor onSaved={(line) => window.find || turnTo(line)} />
    </>
  );
}
