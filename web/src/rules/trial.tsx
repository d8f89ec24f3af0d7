// Saying at once whether some rules can be kept, and how many ways there are.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Note, Question } from "../../generated/protocol";
import { type Answer, useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { type Key, key, useWords } from "../words";

/** The seed of a trial. Its result is never shown, and the real draw has nothing to do with it. */
export const TRIAL_SEED = "trial";

export interface Trial {
  answer: Answer;
  /** Why nothing can be drawn. */
  lack?: Key;
}

export function useTrial(question?: Question): Trial {
  const answer = useAnswer(question);
  // With other luck, a draw that was too tight may still be found.
  const isBarred = answer.state === "done" && answer.refusal && answer.refusal.code !== "too-tight";
  return { answer, lack: isBarred ? key("rules-are-refused") : undefined };
}

/** Its refusal, or its notes about the rules. */
export function TrialView({ trial: { answer } }: { trial: Trial }): JSX.Element {
  const isOfRules = ({ code }: Note): boolean => ["forced-pair", "people-left", "things-gone"].includes(code);
  const notes = answer.view?.notes.filter(isOfRules) ?? [];
  const view = answer.view && notes.length > 0 ? { ...answer.view, notes } : undefined;
  return (
    <div class="trial">
      <AnswerView answer={{ ...answer, view }} only={["notes"]} silent />
      <p class="unseen" role="status">
        {answer.refusal?.text}
      </p>
    </div>
  );
}

/** Folded away, and worked out only when it is opened. */
export function Odds({ question }: { question: Question }): JSX.Element {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  const answer = useAnswer(isOpen ? question : undefined);
  return (
    <details class="earlier" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("see-arrangements")}</summary>
      <AnswerView answer={answer} only={["lead", "main", "details"]} silent />
    </details>
  );
}
