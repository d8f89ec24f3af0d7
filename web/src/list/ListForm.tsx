// The list of every screen that draws: where it comes from, its rows, how it is read, and what is doubtful.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fix, Split, Window } from "../../generated/protocol";
import { useReply } from "../engine/useReply";
import { AnswerView } from "../report/AnswerView";
import { Button, Tick } from "../ui/fields";
import { useKept } from "../ui/kept";
import { useIsSlow } from "../ui/useIsSlow";
import { useWords } from "../words";
import { choose, letEnter, redo, replace, steps, undo } from "./draft";
import { NOTES } from "./Entries";
import { Reading, SheetMenu } from "./Reading";
import { editRow, RowEditor } from "./RowEditor";
import { FIRST_PAGE, Rows } from "./Rows";
import { Source } from "./Source";
import type { ListState } from "./useList";

export function ListForm({ state }: { state: ListState }): JSX.Element {
  const t = useWords();
  const { draft, list, entries } = state;
  const { choices } = draft;
  const [{ behind, ahead }] = useKept(steps);
  const [window, setWindow] = useState<Window>(FIRST_PAGE);
  const [lineToEdit, setLineToEdit] = useState<number>();
  const asked = useReply(list && { want: "preview", list, window }, { subject: list?.source });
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
  const splitBy = (split: Split): void => {
    const weight_column = split === "tickets" ? "2" : undefined;
    const parted = { ...choices, columns: [], weight_column, id_column: undefined, split };
    // Changed cells have no place among other columns, so they go into the text.
    const text = isFresh && choices.edits.length > 0 ? preview?.text : undefined;
    if (typeof text !== "string") replace({ ...draft, choices: parted });
    else replace({ name: draft.name, text, choices: { ...parted, edits: [], encoding: undefined } });
  };
  const repair = (fix: Fix): (() => void) | undefined => {
    switch (fix.kind) {
      case "read-as-lines":
        return () => splitBy("lines");
      case "read-as-columns":
        return () => splitBy({ at: fix.separator });
      case "read-tickets":
        return () => (fix.column ? choose({ weight_column: String(fix.column) }) : splitBy("tickets"));
      case "no-header":
        return () => choose({ header: false, header_line: undefined });
      case "leave-out":
        return () => {
          letEnter(fix.line, false);
          turnTo(fix.line);
        };
      case "edit-row":
        return () => {
          turnTo(fix.line);
          setLineToEdit(fix.line);
        };
      default:
        return undefined;
    }
  };

  // A fix takes its own button away, so the focus goes to the notes that are left.
  const mender = (fix: Fix): (() => void) | undefined => {
    const mend = repair(fix);
    return (
      mend &&
      (() => {
        document.getElementById(NOTES)?.focus({ preventScroll: true });
        mend();
      })
    );
  };
  const isGarbled = entries.refusal?.code === "broken-encoding" || entries.refusal?.code === "not-text";
  const lead = entries.view?.report.blocks.find(({ role }) => role === "lead");

  return (
    <>
      <Source state={state} preview={preview} isFresh={isFresh} onReplaced={() => setWindow(FIRST_PAGE)} />
      {preview && <SheetMenu draft={draft} preview={preview} />}
      {preview && preview.row_count > 0 && (
        <Rows preview={preview} leftOut={choices.left_out} window={window} setWindow={setWindow} />
      )}
      {(list || behind.length + ahead.length > 0) && (
        <div class="tally">
          <p class="count" role="status">
            {lead?.kind === "headline" && lead.content.question}
            {entries.view &&
              choices.left_out.length > 0 &&
              ` · ${t("rows-unticked", { count: choices.left_out.length })}`}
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
      {preview && <Reading choices={choices} preview={preview} isGarbled={isGarbled} splitBy={splitBy} />}
      {list && <Tick label={t("unique")} value={choices.unique} onChange={(unique) => choose({ unique })} />}
      <div id={NOTES} class="fields" tabIndex={-1}>
        <AnswerView answer={entries} only={["notes"]} mender={mender} silent />
      </div>
      <RowEditor onSaved={(line) => window.find || turnTo(line)} />
    </>
  );
}
