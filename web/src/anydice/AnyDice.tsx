import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import { goTo } from "../address";
import { ConditionFields, conditionChanges, readCondition, showing, ViewField } from "../dice/condition";
import { Editor, type Selector } from "../editor/Editor";
import { placeOf, withPlainBreaks } from "../editor/place";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView, Problem } from "../report/AnswerView";
import type { Mender } from "../report/Offers";
import { address, type Route } from "../route";
import { Button, Select } from "../ui/fields";
import { Bench } from "../ui/layout";
import { useUndo } from "../ui/undo";
import { type Key, key, useWords } from "../words";
import { ANYDICE } from "./dialect";

const EXAMPLES: [name: Key, program: string][] = [
  [key("example-ability"), 'output [highest 3 of 4d6] named "4d6 → 3"\noutput 3d6 named "3d6"\n'],
  [key("example-loop"), 'loop N over {2..6} {\n  output [count {8..10} in Nd10] named "[N]d10"\n}\n'],
  [
    key("example-function"),
    "function: attack ROLL:n {\n  if ROLL = 20 { result: 2d8 + 3 }\n  if ROLL + 5 >= 15 { result: d8 + 3 }\n  result: 0\n}\noutput [attack d20]\n",
  ],
  [
    key("example-pools"),
    "function: A:s against B:s {\n  result: (1@A > 1@B) + (2@A > 2@B)\n}\noutput [3d6 against 2d6]\n",
  ],
];

export function AnyDice({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const undo = useUndo(route);
  const selector = useRef<Selector | undefined>(undefined);
  const lastWrong = useRef("");
  const program = withPlainBreaks(route.get("program") ?? EXAMPLES[0]?.[1] ?? "");
  const condition = readCondition(route);
  const view = route.get("view") ?? "exact";
  const question: Question = { ask: "anydice", program, ...showing(condition, view) };
  const answer = useAnswer(question, { subject: program });
  // A mistake in the program stands beneath it, where it is in sight however long the program is.
  const { refusal } = answer;
  const mistake =
    refusal?.span && (refusal.input === program || (answer.state === "working" && refusal.input === lastWrong.current));
  const wrong = placeOf(program, refusal);
  if (wrong) lastWrong.current = program;
  const mender: Mender = (fix) => {
    if (fix.kind !== "retype") return undefined;
    return () => {
      if (!wrong) return;
      undo.mark();
      route.change({ program: fix.new });
      selector.current?.();
    };
  };
  const openExample = (example: string): void => {
    if (!example) return;
    undo.mark();
    goTo(address("anydice", { program: example }));
  };
  const form = (
    <div class="fields">
      <Editor
        label={t("program")}
        hint={t("editor-hint")}
        dialect={ANYDICE}
        text={program}
        wrong={wrong}
        selector={selector}
        onChange={(text) => route.change({ program: text })}
      />
      <div role="status" class="mistake">
        {refusal && mistake && (
          <Problem refusal={refusal} mender={mender}>
            <Button look="quiet" onClick={() => selector.current?.(wrong)}>
              {t("go-to-mistake")}
            </Button>
          </Problem>
        )}
      </div>
      <div class="with-button">
        <Select
          label={t("examples")}
          value={EXAMPLES.find(([, text]) => text === program)?.[1] ?? ""}
          options={[["", "—"], ...EXAMPLES.map(([name, text]) => [text, t(name)] as const)]}
          onChange={openExample}
        />
        {undo.buttons}
      </div>
      <ConditionFields condition={condition} onChange={(next) => route.change(conditionChanges(next))} />
      <ViewField view={view} answer={answer} onChange={(next) => route.change({ view: next })} />
    </div>
  );
  return (
    <div class="workshop">
      <Bench form={form} how={key("how-anydice")}>
        {mistake && <p class="faint">{t("answer-waits")}</p>}
        <AnswerView answer={mistake ? { ...answer, refusal: undefined } : answer} question={question} />
        <div class="on-paper">
          <h2>{t("program")}</h2>
          <pre class="program">{program}</pre>
        </div>
      </Bench>
    </div>
  );
}
