// A draw that the computer makes when its button is pressed, with its result and those before it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import { fingerprint } from "../bytes";
import { useAnswer } from "../engine/useAnswer";
import type { ListState } from "../list/useList";
import { startShow } from "../show/state";
import { type Key, key, LANGUAGES, useWords } from "../words";
import { EarlierDraws, record, resultOf, useDraws } from "./history";
import { Outcome, Start } from "./Outcome";

interface Props {
  state: ListState;
  asked?: Question;
  /** Why nothing can be drawn, if the list is not the reason. */
  lack?: Key;
  /** Whether the rules have caught up with the list. */
  isFresh: boolean;
  isSeeded?: boolean;
  isRanked?: boolean;
  /** Whether its result is names, which can be revealed to a room. */
  canShow?: boolean;
  /** What to say under a result that can be drawn again. */
  advice?: JSX.Element | false;
}

export function ByComputer(props: Props): JSX.Element {
  const t = useWords();
  const { state, asked, lack, isFresh, isSeeded, isRanked = false, canShow, advice } = props;
  const subject = fingerprint(asked);
  // Only the button draws. What is on show is the last result for this question, so nothing else loses it.
  const [pressed, setPressed] = useState<string>();
  const isForShow = useRef(false);
  const draw = (asShow: boolean): void => {
    isForShow.current = asShow;
    setPressed(subject);
  };
  const isAsked = pressed === subject;
  const made = useDraws().find((one) => one.subject === subject);
  const answer = useAnswer(isAsked ? asked : undefined, { languages: LANGUAGES, data: "csv" });
  const reply = answer.state === "done" ? answer.answered : undefined;
  useLayoutEffect(() => {
    const number = reply && record(subject, Date.now(), resultOf(reply, state));
    if (number && isForShow.current) startShow(number);
    if (reply || !isAsked) setPressed(undefined);
  }, [reply, isAsked]);

  // A seed would only give the same result again.
  const isSpent = isSeeded && !!made;
  return (
    <>
      <Start
        label={made && !isSpent ? t("draw-again") : t("draw-now")}
        lack={state.lack ?? lack ?? (isSpent ? key("seed-is-spent") : undefined)}
        isReady={state.isRead && isFresh && !isAsked}
        onStart={() => draw(false)}
        onShow={canShow ? () => draw(true) : undefined}
      />
      {(isAsked || made) && (
        <Outcome
          answer={
            answer.state === "done" && answer.refusal ? answer : { ...answer, view: undefined, refusal: undefined }
          }
          made={isAsked ? undefined : made}
          isRanked={isRanked}
        />
      )}
      {made && !isSpent && advice}
      <EarlierDraws current={made} />
    </>
  );
}
