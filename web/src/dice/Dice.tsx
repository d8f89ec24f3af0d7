import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import type { Mender } from "../report/Offers";
import type { Route } from "../route";
import { Button, NumberField, Tick } from "../ui/fields";
import { Bench } from "../ui/layout";
import { TrialButtons, useTrials } from "../ui/Trials";
import { useUndo } from "../ui/undo";
import { key, useWords } from "../words";
import { type Condition, ConditionFields, conditionChanges, readCondition, showing, ViewField } from "./condition";
import { QuestionFile } from "./files";
import { Gallery } from "./Gallery";
import { forgetPlainFields, usePlainForm } from "./plain";
import { Roller } from "./Roller";
import { hasLines, RollField } from "./RollField";

/** The question that the page opens with. Nobody chose its target, which therefore goes when its roll does. */
const OPENING = { rolls: ["2d6"], condition: { kind: "exactly", targets: ["7"] } satisfies Condition };

export function Dice({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const id = useId();
  const undo = useUndo(route);
  // A text box has only one kind of line break, and the places of mistakes must be its places.
  const given = {
    rolls: route.all("roll").map((roll) => roll.replace(/\r\n?/g, "\n")),
    condition: readCondition(route),
  };
  const isOpening = given.rolls.length === 0 && !given.condition.kind;
  const rolls = given.rolls.length > 0 ? given.rolls : OPENING.rolls;
  const condition = isOpening ? OPENING.condition : given.condition;
  const view = route.get("view") ?? "exact";
  const explain = route.get("explain") !== undefined;
  const depth = route.get("depth") || undefined;
  const setRolls = (roll: string[]): void => route.change(isOpening ? { roll, exactly: "" } : { roll });
  const focus = (at: number): void => document.getElementById(`${id}-${at}`)?.focus();
  const plain = usePlainForm(rolls[0] ?? "", (text, isReplaced) => {
    if (isReplaced) undo.mark();
    setRolls(rolls.with(0, text));
  });

  const written = rolls.filter((roll, i) => i === 0 || roll.trim());
  const subject = [written, depth];
  const [awaited, setAwaited] = useState("");
  const trials = useTrials(subject);
  const question: Question = {
    ask: "dice",
    rolls: written,
    explain,
    depth,
    // A slow roll is estimated until the user asks to wait for this very one.
    accuracy: awaited === JSON.stringify(subject) ? undefined : "quick",
    ...showing(condition, view),
    ...trials.fields,
  };
  const answer = useAnswer(plain.hasSlip ? undefined : question, { subject });
  // While an edit is being worked out, the last refusal stays with the roll that it was about.
  const { refusal } = answer;
  const faulty = useRef(0);
  if (refusal?.input && rolls.includes(refusal.input)) faulty.current = rolls.indexOf(refusal.input);
  const isExplainedInForm = !!refusal?.span && hasLines(refusal.input ?? "") && faulty.current < rolls.length;
  const mender: Mender = (fix) => {
    if (fix.kind === "work-out-exactly") return () => setAwaited(JSON.stringify(subject));
    if (fix.kind !== "retype") return undefined;
    const at = fix.old === null ? 0 : rolls.findIndex((roll) => roll.trim() === fix.old?.trim());
    if (at < 0) return undefined;
    return () => {
      undo.mark();
      setRolls(rolls.with(at, fix.new));
      focus(at);
    };
  };

  const form = (
    <div class="fields" {...undo.keys}>
      {plain.form}
      {rolls.map((roll, i) => (
        <RollField
          id={`${id}-${i}`}
          label={i === 0 ? t("notation") : t("compared-roll", { number: i + 1 })}
          hint={i === 0 ? t("notation-hint") : undefined}
          text={roll}
          refusal={i === faulty.current ? refusal : undefined}
          explains={isExplainedInForm}
          mender={mender}
          onChange={(text) => {
            if (i === 0) forgetPlainFields();
            setRolls(rolls.with(i, text));
          }}
        >
          {i > 0 && (
            <Button
              look="quiet"
              once
              label={t("remove-roll", { number: i + 1 })}
              onClick={() => {
                undo.mark();
                setRolls(rolls.toSpliced(i, 1));
              }}
            >
              ✕
            </Button>
          )}
        </RollField>
      ))}
      <QuestionFile
        text={rolls[0] ?? ""}
        onOpened={(text) => {
          undo.mark();
          forgetPlainFields();
          // A target that was meant for the last question would change the answer to this one.
          route.change({ roll: rolls.with(0, text), ...conditionChanges({ targets: [] }) });
        }}
      />
      <div class="row tools">
        <Button look="quiet" once onClick={() => setRolls([...rolls, rolls.length === 1 ? "d12" : ""])}>
          {t("add-roll")}
        </Button>
        {undo.buttons}
      </div>
      <ConditionFields
        condition={condition}
        onChange={(next) => route.change({ roll: rolls, ...conditionChanges(next) })}
      />
      <ViewField view={view} answer={answer} onChange={(next) => route.change({ view: next })} />
      <Tick label={t("explain-count")} value={explain} onChange={(next) => route.change({ explain: next })} />
      {(route.get("depth") !== undefined || answer.view?.notes.some((note) => note.code === "depth-reached")) && (
        <NumberField
          label={t("explosion-depth")}
          least={0}
          value={depth ?? ""}
          placeholder={t("depth-automatic")}
          onChange={(next) => route.change({ depth: next })}
        />
      )}
      {written.length === 1 && !plain.hasSlip && <Roller roll={written[0] ?? ""} depth={depth} />}
    </div>
  );
  return (
    <Bench form={form} how={key("how-dice")} more={<Gallery onChoose={undo.mark} />}>
      {(plain.hasSlip || isExplainedInForm) && <p class="faint">{t("answer-waits")}</p>}
      <AnswerView
        answer={isExplainedInForm ? { ...answer, refusal: undefined } : answer}
        question={question}
        mender={mender}
        withChart={<TrialButtons label={t("roll-them")} trials={trials} isReady={answer.state === "done"} />}
      />
      {refusal && trials.times > 0 && (
        <p>
          {t("tries-refused", { times: trials.times })} <Button onClick={trials.clear}>{t("drop-tries")}</Button>
        </p>
      )}
      {written.filter(hasLines).map((roll) => (
        <div class="on-paper">
          <h2>{t("question")}</h2>
          <pre class="program">{roll}</pre>
        </div>
      ))}
    </Bench>
  );
}
