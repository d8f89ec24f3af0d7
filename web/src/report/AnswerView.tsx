// An answer in every state: under way, cancelled, failed, refused or given.

import type { ComponentChildren, JSX } from "preact";
import type { Block, NoteCode, Question, Refusal, Role } from "../../generated/protocol";
import type { Answer } from "../engine/useAnswer";
import { Tick } from "../ui/fields";
import { useIsSlow } from "../ui/useIsSlow";
import { useWords } from "../words";
import { Blocks } from "./Blocks";
import { Exports } from "./Exports";
import { type Mender, Offers } from "./Offers";
import { Peek } from "./Peek";
import { Progress, troubleOf } from "./Progress";

interface Props {
  answer: Answer;
  mender?: Mender;
  /** Stands beneath the chart. */
  withChart?: ComponentChildren;
  /** Stands between the report and its exports. */
  afterReport?: ComponentChildren;
  /** The notes that go last and in small print, for a reader who did not write the question. */
  footnotes?: NoteCode[];
  /** Lets the answer's exact data be saved, from what the worker remembers of it. */
  question?: Question;
  /** Names the saved files, where the report's own lead does not. */
  title?: string;
  /** Saves the figures on the screen, for a reader who did not write the question. */
  isSheet?: boolean;
  /** Keeps a screen reader quiet, where something else speaks for the answer. */
  silent?: boolean;
  /** The parts to show, if not all. */
  only?: (Role | "notes")[];
}

export function AnswerView(props: Props): JSX.Element {
  const { answer, mender, withChart, afterReport, footnotes, question, title, isSheet, silent, only } = props;
  const t = useWords();
  const { view, refusal, state } = answer;
  const isSlow = useIsSlow(state === "working");
  const isShown = (part: Role | "notes"): boolean => only?.includes(part) ?? true;
  const blocks = view?.report.blocks.filter(({ role }) => isShown(role)) ?? [];
  // A part of a report that is shown alone has no lead, and its heading stands for it.
  const lead =
    blocks.find(({ role }) => role === "sought" || role === "lead") ?? blocks.find(({ kind }) => kind === "heading");
  const spoken = troubleOf(answer, t) ?? refusal?.text ?? gist(lead);
  const isOfRolls = question?.ask === "dice" || question?.ask === "anydice";
  return (
    <>
      <p class="unseen" role="status">
        {silent ? "" : isSlow ? t("working") : spoken}
      </p>
      <Progress status={answer} />
      {(view || refusal) && !isSlow && (
        <div class="report" aria-busy={state === "working"}>
          {!silent && (
            <Peek text={refusal ? spoken : lead?.kind === "headline" ? lead.content.answer : isOfRolls ? spoken : ""} />
          )}
          {refusal && <Problem refusal={refusal} mender={mender} />}
          <Blocks
            blocks={blocks}
            withChart={withChart}
            notes={isShown("notes") ? view?.notes : []}
            mender={mender}
            footnotes={footnotes}
            afterChart={
              question &&
              (view?.has_shortened || answer.hasEveryDigit) && (
                <Tick label={t("show-every-digit")} value={answer.hasEveryDigit} onChange={answer.showEveryDigit} />
              )
            }
          />
          {afterReport}
          {question && view && (
            <Exports
              question={question}
              title={title ?? titleOf(lead)}
              isSheet={isSheet}
              hasStrategy={view.report.blocks.some(({ kind }) => kind === "map")}
            />
          )}
        </div>
      )}
    </>
  );
}

function titleOf(lead?: Block): string {
  return lead?.kind === "headline" ? lead.content.question : lead?.kind === "heading" ? lead.content : "";
}

/** What a screen reader says of a report. */
function gist(lead?: Block): string {
  if (lead?.kind === "headline") return `${lead.content.question}: ${lead.content.answer}`;
  if (lead?.kind === "heading") return lead.content;
  return (lead?.kind === "names" ? lead.content : [])
    .slice(0, 10)
    .map((group) => `${group.heading}: ${group.names.slice(0, 10).join(", ")}`)
    .join(". ");
}

export function Problem({
  refusal,
  mender,
  children,
}: {
  refusal: Refusal;
  mender?: Mender;
  children?: ComponentChildren;
}): JSX.Element {
  const { input, span } = refusal;
  const characters = [...(input ?? "")];
  const lineStart = span ? characters.slice(0, span.start).lastIndexOf("\n") + 1 : 0;
  const piece = (start: number, end: number): string => characters.slice(start, end).join("").split("\n")[0] ?? "";
  return (
    <div class="problem">
      <p>{refusal.text}</p>
      {span && input?.trim() && (
        <p class="code">
          {piece(Math.max(lineStart, span.start - 40), span.start)}
          <mark>{piece(span.start, Math.min(span.end, span.start + 80)) || " "}</mark>
          {piece(span.end, span.end + 40)}
        </p>
      )}
      <Offers offers={refusal.offers} mender={mender} />
      {children}
    </div>
  );
}
