import type { JSX } from "preact";
import type { Question } from "../../generated/protocol";
import { goTo } from "../address";
import { ConditionFields, conditionChanges, readCondition, showing, ViewField } from "../dice/condition";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import type { Mender } from "../report/Offers";
import { address, type Route } from "../route";
import { Select } from "../ui/fields";
import { Bench } from "../ui/layout";
import { type Key, key, useWords } from "../words";
import { Editor } from "./Editor";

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

/** As a new address, so that going back brings the earlier program back. */
function openExample(program: string): void {
  if (program) goTo(address("anydice", { program }));
}

export function AnyDice({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const program = route.get("program") ?? EXAMPLES[0]?.[1] ?? "";
  const condition = readCondition(route);
  const view = route.get("view") ?? "exact";
  const question: Question = { ask: "anydice", program, ...showing(condition, view) };
  const answer = useAnswer(question, { subject: program });
  const setProgram = (text: string): void => route.change({ program: text });
  const mender: Mender = (fix) => (fix.kind === "retype" ? () => setProgram(fix.new) : undefined);
  const { refusal } = answer;
  const form = (
    <>
      <Editor program={program} wrong={refusal?.input === program ? refusal.span : null} onChange={setProgram} />
      <Select
        label={t("examples")}
        value={EXAMPLES.find(([, text]) => text === program)?.[1] ?? ""}
        options={[["", "—"], ...EXAMPLES.map(([name, text]) => [text, t(name)] as const)]}
        onChange={openExample}
      />
      <ConditionFields condition={condition} onChange={(next) => route.change(conditionChanges(next))} />
      <ViewField view={view} onChange={(next) => route.change({ view: next })} />
    </>
  );
  return (
    <div class="workshop">
      <Bench form={form} how={key("how-anydice")}>
        <AnswerView answer={answer} question={question} mender={mender} />
      </Bench>
    </div>
  );
}
