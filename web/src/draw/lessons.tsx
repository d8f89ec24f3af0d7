// What a fair draw costs with a real coin or die, and why the shortcuts are unfair.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import type { Route } from "../route";
import { Select, TextField } from "../ui/fields";
import { Bench } from "../ui/layout";
import { TrialButtons, useTrials } from "../ui/Trials";
import { key, useWords } from "../words";
import { NO_CHOICES } from "./useList";

const USUAL_DICE = ["d4", "d6", "d8", "d10", "d12", "d20"];
const SHORTCUTS = {
  ladder: key("pick-ladder"),
  bracket: key("pick-bracket"),
  leftovers: key("pick-leftovers"),
  count: key("pick-count"),
};

/** The cost table runs from 2 to at least this, and to the number asked for if that is not far. */
const COSTS_UP_TO = { usually: 12, most: 60 };

export function ToolField({ value, onChange }: { value: string; onChange(tool: string): void }): JSX.Element {
  const t = useWords();
  const isOther = value !== "coin" && !USUAL_DICE.includes(value);
  const [hasBox, setHasBox] = useState(isOther);
  return (
    <div class="pair wide-first">
      <Select
        label={t("throwing")}
        value={hasBox || isOther ? "d100" : value}
        options={[["coin", t("a-coin")], ...USUAL_DICE.map((die) => [die, die] as const), ["d100", t("another-die")]]}
        onChange={(tool) => {
          setHasBox(tool === "d100");
          onChange(tool);
        }}
      />
      {(hasBox || isOther) && (
        <TextField
          label={t("how-many-sides")}
          whole
          value={value.slice(1)}
          onChange={(sides) => onChange(`d${sides}`)}
        />
      )}
    </div>
  );
}

export function Plan({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const options = route.get("options") ?? "5";
  const tool = route.get("with") ?? "coin";
  const plan = (count: string): Question => ({
    ask: "plan",
    list: { source: { options: [count] }, weights: [], ...NO_CHOICES },
    with: tool,
  });
  // Only digits are sent, so that no name can come to stand in the address.
  const setOptions = (text: string): void => route.change({ options: text.replace(/\D/g, "") });
  const last =
    Number(options) <= COSTS_UP_TO.most ? Math.max(Number(options), COSTS_UP_TO.usually) : COSTS_UP_TO.usually;
  const answer = useAnswer(plan(options));
  const costs = useAnswer(answer.view && plan(`2..${last}`));
  const form = (
    <>
      <TextField label={t("how-many-options")} whole value={options} onChange={setOptions} />
      <ToolField value={tool} onChange={(next) => route.change({ with: next })} />
    </>
  );
  const more = costs.view && (
    <section class="answer" aria-label={t("costs")}>
      <AnswerView answer={costs} question={plan(`2..${last}`)} silent />
    </section>
  );
  return (
    <Bench form={form} how={key("how-plan")} more={more}>
      <AnswerView answer={answer} />
    </Bench>
  );
}

export function Shortcut({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const shortcut = route.get("shortcut") ?? "ladder";
  const options = route.get("options") ?? "5";
  const subject = [shortcut, options];
  const trials = useTrials(subject);
  const question: Question = { ask: "shortcut", shortcut, options, ...trials.fields };
  const answer = useAnswer(question, { subject });
  const form = (
    <>
      <Select
        label={t("which-shortcut")}
        value={shortcut}
        options={Object.entries(SHORTCUTS).map(([name, label]) => [name, t(label)])}
        onChange={(next) => route.change({ shortcut: next })}
      />
      <TextField
        label={t("how-many-options")}
        whole
        value={options}
        onChange={(next) => route.change({ options: next })}
      />
    </>
  );
  return (
    <Bench form={form} how={key("how-shortcut")}>
      <AnswerView
        answer={answer}
        question={question}
        withChart={<TrialButtons label={t("try-it")} trials={trials} isReady={answer.state === "done"} />}
      />
    </Bench>
  );
}
