// The screen of a draw with rules: the list, its form, whether the rules can be kept, the result and the odds.

import type { ComponentChildren, JSX } from "preact";
import type { Question } from "../../generated/protocol";
import { ByComputer } from "../draw/ByComputer";
import { Entries } from "../list/Entries";
import { ListForm } from "../list/ListForm";
import type { ListState } from "../list/useList";
import { Odds, TRIAL_SEED, TrialView, useTrial } from "../rules/trial";
import { DrawShow } from "../show/DrawShow";
import { Bench } from "../ui/layout";
import type { Key } from "../words";

interface Props {
  state: ListState;
  asked?: Extract<Question, { ask: "assign" | "bracket" | "league" }>;
  /** What the form still needs. */
  lack?: Key;
  isFresh: boolean;
  canShow?: boolean;
  how: Key;
  /** The form. */
  children: ComponentChildren;
}

export function RuledDraw({ state, asked, lack, isFresh, canShow, how, children }: Props): JSX.Element {
  const ready = state.lack || lack ? undefined : asked;
  const trial = useTrial(ready && { ...ready, seed: TRIAL_SEED });
  const form = (
    <>
      {children}
      <TrialView trial={trial} />
    </>
  );
  return (
    <Bench list={<ListForm state={state} showsCells />} form={form} how={how}>
      <ByComputer state={state} asked={asked} lack={lack ?? trial.lack} isFresh={isFresh} canShow={canShow} />
      {ready && ready.ask !== "league" && !trial.lack && <Odds question={{ ...ready, odds: true }} />}
      <Entries state={state} onlyNotes />
      <DrawShow />
    </Bench>
  );
}
