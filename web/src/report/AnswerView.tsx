// An answer in every state: under way, cancelled, failed, refused or given.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadCsv } from "../bytes";
import { ask } from "../engine/engine";
import type { Block, Question, Refusal, Role } from "../engine/protocol";
import type { Answer } from "../engine/useAnswer";
import { Action } from "../ui/Action";
import { Button } from "../ui/fields";
import { useLanguage, useWords } from "../words";
import { Blocks } from "./Blocks";
import { Peek } from "./Peek";

/** Work shorter than this shows no sign of itself. */
const PATIENCE_MS = 250;

interface Props {
  answer: Answer;
  /** Makes a suggested fix to `input`. */
  onFix?(fix: string, input: string | null): void;
  /** Stands beneath the chart. */
  withChart?: ComponentChildren;
  /** Lets the answer's exact data be saved, by asking again. */
  question?: Question;
  /** Keeps a screen reader quiet, where something else speaks for the answer. */
  silent?: boolean;
  /** The roles to show, if not all. */
  only?: Role[];
}

export function AnswerView({ answer, onFix, withChart, question, silent, only }: Props): JSX.Element {
  const t = useWords();
  const { view, state } = answer;
  const isSlow = useIsSlow(state === "working");
  const blocks = view?.report?.blocks.filter(({ role }) => only?.includes(role) ?? true) ?? [];
  // A part of a report that is shown alone has no lead, and its heading stands for it.
  const lead = blocks.find(({ role }) => role === "lead") ?? blocks.find(({ kind }) => kind === "heading");
  const trouble = state === "cancelled" ? t("cancelled") : state === "failed" ? t("failed") : undefined;
  const spoken = trouble ?? view?.error?.text ?? gist(lead);
  return (
    <>
      <p class="unseen" role="status">
        {silent ? "" : isSlow ? t("working") : spoken}
      </p>
      {isSlow && (
        <div class="working">
          <progress aria-label={t("working")} value={answer.progress || undefined} />
          <Button onClick={answer.cancel}>{t("cancel")}</Button>
        </div>
      )}
      {trouble && (
        <div class="problem">
          <p>{trouble}</p>
          <Button onClick={answer.retry}>{t("try-again")}</Button>
        </div>
      )}
      {view && !isSlow && (
        <div class="report" aria-busy={state === "working"}>
          {!silent && <Peek text={view.error ? spoken : lead?.kind === "headline" ? lead.content.answer : ""} />}
          {view.error && <Problem refusal={view.error} onFix={onFix} />}
          <Blocks blocks={blocks} withChart={withChart} notes={view.notes?.map((note) => note.text) ?? []} />
          {question && !view.error && <Exports question={question} />}
        </div>
      )}
    </>
  );
}

function useIsSlow(isWorking: boolean): boolean {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    if (!isWorking) return setIsSlow(false);
    const timer = setTimeout(() => setIsSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isWorking]);
  return isSlow && isWorking;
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

export function Problem({ refusal, onFix }: { refusal: Refusal; onFix?: Props["onFix"] }): JSX.Element {
  const t = useWords();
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
      {onFix && refusal.fixes.length > 0 && (
        <p class="row">
          {t("try")}
          {refusal.fixes.map((fix, i) => (
            <Button key={fix} look="code" onClick={() => onFix(fix, input)}>
              {refusal.changes?.[i] ?? fix}
            </Button>
          ))}
        </p>
      )}
    </div>
  );
}

function Exports({ question }: { question: Question }): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const save = async (): Promise<string | undefined> => {
    const { data, views } = await ask({ question, languages: [language], data: "csv" });
    if (data) downloadCsv(`tirada-${question.ask}.csv`, data);
    return views[0]?.error?.text;
  };
  return (
    <div class="actions ruled">
      <Action label={t("save-csv")} run={save} />
      <Action label={t("copy-link")} run={() => navigator.clipboard.writeText(location.href)} />
      <Button look="quiet" onClick={() => print()}>
        {t("print")}
      </Button>
    </div>
  );
}
