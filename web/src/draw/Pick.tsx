// Drawing from a list: what was read, what to draw, and the result.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import { fingerprint } from "../bytes";
import { useAnswer } from "../engine/useAnswer";
import { Entries } from "../list/Entries";
import { ListForm } from "../list/ListForm";
import { type ListState, useList } from "../list/useList";
import { address } from "../route";
import { useTeamNames } from "../rules/TeamRules";
import { Odds, TRIAL_SEED, type Trial, TrialView, useTrial } from "../rules/trial";
import { inForce } from "../rules/useNamed";
import { DrawShow } from "../show/DrawShow";
import { startShow } from "../show/state";
import { Bench } from "../ui/layout";
import { key, LANGUAGES, useWords } from "../words";
import { EarlierDraws, record, resultOf, useDraws } from "./history";
import { Outcome, Start } from "./Outcome";
import { changeSettings, hasRules, keptSettings, lack, question, type Settings, SettingsForm } from "./settings";
import { Throwing, ThrowsAside } from "./Throwing";

export function Pick(): JSX.Element {
  const chosen = keptSettings.value;
  const state = useList(chosen.shape === "pick" ? "entries" : chosen.shape === "teams" ? "people" : "lines");
  const named = useTeamNames(state, chosen, chosen.shape === "teams", changeSettings);
  const { list, rules, isAway, isFresh } = named;
  const settings = { ...chosen, apart: inForce(rules.apart, isAway), together: inForce(rules.together, isAway) };
  const tried: Settings = { ...settings, source: "seed", seed: TRIAL_SEED };
  const ruled = list && hasRules(settings) && !state.lack && !lack(tried) ? question(list, tried) : undefined;
  const trial = useTrial(ruled);
  const form = <SettingsForm state={state} settings={settings} named={named} trial={<TrialView trial={trial} />} />;
  return (
    <Bench list={<ListForm state={state} showsCells />} form={form} how={key("how-pick")}>
      <ThrowsAside list={list} settings={settings} />
      {settings.source === "real" ? (
        <Throwing state={state} settings={settings} />
      ) : (
        <ByComputer
          state={state}
          settings={settings}
          trial={trial}
          isFresh={isFresh}
          asked={list && question(list, settings)}
        />
      )}
      {ruled && !trial.lack && <Odds question={{ ...ruled, ask: "arrangements" }} />}
      <Entries state={state} />
      <DrawShow />
    </Bench>
  );
}

function ByComputer(props: {
  state: ListState;
  settings: Settings;
  trial: Trial;
  isFresh: boolean;
  asked?: Question;
}): JSX.Element {
  const t = useWords();
  const { state, settings, trial, isFresh, asked } = props;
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
  const isSpent = settings.source === "seed" && !!made;
  return (
    <>
      <Start
        label={made && !isSpent ? t("draw-again") : t("draw-now")}
        lack={state.lack ?? lack(settings) ?? trial.lack ?? (isSpent ? key("seed-is-spent") : undefined)}
        isReady={state.isRead && isFresh && !isAsked}
        onStart={() => draw(false)}
        onShow={() => draw(true)}
      />
      {(isAsked || made) && (
        <Outcome
          answer={
            answer.state === "done" && answer.refusal ? answer : { ...answer, view: undefined, refusal: undefined }
          }
          made={isAsked ? undefined : made}
          isRanked={settings.shape !== "teams"}
        />
      )}
      {made && !isSpent && settings.shape === "pick" && !state.draft.choices.weight_column && (
        <p class="faint on-screen">
          {t("draws-may-repeat")} <a href={address("turns")}>{t("use-turns")}</a>
        </p>
      )}
      <EarlierDraws current={made} />
    </>
  );
}
