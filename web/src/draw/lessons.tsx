// What a fair draw costs with a real coin or die, and why the shortcuts are unfair.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import type { Route } from "../route";
import { isWhole, NumberField, Select } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { Bench } from "../ui/layout";
import { TrialButtons, useTrials } from "../ui/Trials";
import { key, useWords } from "../words";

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
        <NumberField
          label={t("how-many-sides")}
          least={2}
          value={value.slice(1)}
          onChange={(sides) => onChange(`d${sides}`)}
        />
      )}
    </div>
  );
}

/** What is typed as the number of options, and the number in the address that it stands over. */
const keptTyped = kept("plan", { text: "", over: "" });

export function Plan({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const options = route.get("options") ?? "5";
  const tool = route.get("with") ?? "coin";
  const plan = (count: string): Question => ({
    ask: "plan",
    list: { source: { options: [count] }, weights: [], columns: [], unique: false },
    with: tool,
  });
  const [typed, setTyped] = useKept(keptTyped);
  const text = typed.over === options && options ? typed.text : options;
  // Only a number goes into the address, so that no name can come to stand there.
  const setOptions = (next: string): void => {
    const over = isWhole(next, 1) ? next.replace(/\D/g, "") : options || "5";
    setTyped({ text: next, over });
    route.change({ options: over });
  };
  const hasSlip = text !== options && !isWhole(text, 1);
  const last =
    Number(options) <= COSTS_UP_TO.most ? Math.max(Number(options), COSTS_UP_TO.usually) : COSTS_UP_TO.usually;
  const answer = useAnswer(hasSlip ? undefined : plan(options));
  const costs = useAnswer(answer.view && plan(`2..${last}`));
  const form = (
    <>
      <NumberField label={t("how-many-options")} least={1} value={text} onChange={setOptions} />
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
      {hasSlip && <p class="faint">{t("answer-waits")}</p>}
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
      <NumberField
        label={t("how-many-options")}
        least={1}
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
