// The answer to a question about dice, with the two things that can be asked for on top of it: its exact figures where
// it was estimated, and some throws. Giving up on either brings back the answer without it.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import type { Filled } from "../calculators/useForm";
import { type Answer, useAnswer } from "../engine/useAnswer";
import { Button } from "../ui/fields";
import type { Trials } from "../ui/Trials";
import { useWords } from "../words";

type DiceQuestion = Extract<Question, { ask: "dice" }>;

interface Odds {
  question: Question;
  answer: Answer;
  workOutExactly(): void;
  /** Stands beneath the answer, while something that was asked for on top of it is in its way. */
  waysBack: JSX.Element;
}

export function useOdds(asked: DiceQuestion, isAsked: boolean, filled: Filled, trials: Trials): Odds {
  const t = useWords();
  // A slow question is estimated until the user asks to wait for this very one.
  const about = JSON.stringify([asked.rolls, asked.depth, asked.set, asked.find]);
  const [awaited, setAwaited] = useState("");
  const isExact = awaited === about;
  const estimate = (): void => setAwaited("");
  useEffect(() => estimate, [about]);

  const unthrown: Question = { ...asked, accuracy: isExact ? undefined : "quick" };
  const question = { ...unthrown, ...trials.fields };
  const subject = [about, isExact];
  const answer = filled.sifted(useAnswer(isAsked ? question : undefined, { subject }));
  const hasThrows = trials.times > 0;
  // The throws are to blame only if there is an answer without them.
  const without = useAnswer(hasThrows && answer.refusal ? unthrown : undefined, { subject });
  const areThrowsRefused = answer.state === "done" && without.state === "done" && !!without.view;
  const isStopped = answer.state === "cancelled" || answer.state === "failed";
  return {
    question,
    answer: isExact ? { ...answer, cancel: estimate } : answer,
    workOutExactly: () => setAwaited(about),
    waysBack: (
      <>
        {(areThrowsRefused || (hasThrows && isStopped)) && (
          <p>
            {areThrowsRefused && t("tries-refused", { times: trials.times })}{" "}
            <Button onClick={trials.clear}>{t("drop-tries")}</Button>
          </p>
        )}
        {isExact && !areThrowsRefused && (isStopped || answer.refusal) && (
          <p>
            <Button onClick={estimate}>{t("back-to-estimate")}</Button>
          </p>
        )}
      </>
    ),
  };
}
