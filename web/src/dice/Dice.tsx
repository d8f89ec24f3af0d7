import type { JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useMakeWay } from "../calculators/Calculator";
import { Inputs } from "../calculators/Inputs";
import { useForm } from "../calculators/useForm";
import { useSearch } from "../classroom/useSearch";
import { useTally } from "../classroom/useTally";
import type { Selector } from "../editor/Editor";
import { withPlainBreaks } from "../editor/place";
import { AnswerView } from "../report/AnswerView";
import type { Mender } from "../report/Offers";
import { address, type Route } from "../route";
import { Button, NumberField, TextField, Tick } from "../ui/fields";
import { Bench } from "../ui/layout";
import { TrialButtons, useTrials } from "../ui/Trials";
import { useUndo } from "../ui/undo";
import { key, useWords } from "../words";
import { type Condition, ConditionFields, conditionChanges, readCondition, showing, ViewField } from "./condition";
import { QuestionFile } from "./files";
import { Gallery } from "./Gallery";
import { forgetPlainFields, isPlain, usePlainForm } from "./plain";
import { Roller } from "./Roller";
import { hasLines, RollField } from "./RollField";
import { useOdds } from "./useOdds";

/** The question that the page opens with. Nobody chose its target, which therefore goes when its roll does. */
const OPENING = { rolls: ["2d6"], condition: { kind: "exactly", targets: ["7"] } satisfies Condition };

export function Dice({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const undo = useUndo(route);
  const makeWay = useMakeWay();
  const given = { rolls: route.all("roll").map(withPlainBreaks), condition: readCondition(route) };
  const isOpening = given.rolls.length === 0 && !given.condition.kind;
  const asked = given.rolls.length > 0 ? given.rolls : OPENING.rolls;
  const filled = useForm(route, { rolls: asked }, !asked.every(isPlain));
  const { texts: rolls, set } = filled;
  const condition = isOpening ? OPENING.condition : given.condition;
  const view = route.get("view") ?? "exact";
  const explain = route.get("explain") !== undefined;
  const depth = route.get("depth") || undefined;
  // The texts have the values of the fields in them.
  const setRolls = (roll: string[]): void => route.change({ roll, set: undefined, ...(isOpening && { exactly: "" }) });
  const selectors = useRef<RefObject<Selector | undefined>[]>([]);
  const selectorOf = (at: number): RefObject<Selector | undefined> =>
    (selectors.current[at] ??= { current: undefined });
  const plain = usePlainForm(rolls[0] ?? "", (text, isReplaced) => {
    if (isReplaced) undo.mark();
    setRolls(rolls.with(0, text));
  });

  const written = asked.filter((roll, i) => i === 0 || roll.trim());
  const trials = useTrials([written, depth, ...set]);
  const tree = route.get("tree") !== undefined;
  const search = useSearch(route);
  const find = filled.fields.some(({ name }) => name === search.name) ? search.asked : undefined;
  const plainly = { ask: "dice", rolls: written, set, explain, depth, summary: false } as const;
  const isCounting = route.get("observed") !== undefined;
  const { observed, pad } = useTally(route, plainly, isCounting);
  const typedPercentiles = route.all("percentile").join(" ");
  // A comma with no space after it is a decimal mark.
  const percentiles = typedPercentiles.split(/[,;]?\s+|;|,$/).filter((one) => one && one !== "%");
  const { question, answer, workOutExactly, waysBack } = useOdds(
    {
      ...plainly,
      ...(observed?.length ? { explain: false } : { tree, find, ...showing(condition, view) }),
      observed,
      percentiles,
    },
    !plain.hasSlip,
    filled,
    trials,
  );
  const hasSlip = plain.hasSlip || filled.hasSlip;
  // While an edit is being worked out, the last refusal stays with the roll that it was about.
  const { refusal } = answer;
  const faulty = useRef(0);
  if (refusal?.input && rolls.includes(refusal.input)) faulty.current = rolls.indexOf(refusal.input);
  const isExplainedInForm = !!refusal?.span && hasLines(refusal.input ?? "") && faulty.current < rolls.length;
  const mender: Mender = (fix) => {
    if (fix.kind === "work-out-exactly") return workOutExactly;
    if (fix.kind !== "retype") return undefined;
    const at = fix.old === null ? 0 : rolls.findIndex((roll) => roll.trim() === fix.old?.trim());
    if (at < 0) return undefined;
    return () => {
      undo.mark();
      setRolls(rolls.with(at, fix.new));
      selectorOf(at).current?.();
    };
  };
  const addRoll = (): void => {
    undo.mark();
    setRolls([...rolls, rolls.length === 1 ? "d12" : ""]);
  };

  const form = (
    <div class="fields">
      {plain.form}
      {rolls.map((roll, i) => (
        <RollField
          selector={selectorOf(i)}
          label={i === 0 ? t("notation") : t("compared-roll", { number: i + 1 })}
          hint={i === 0 ? t("notation-hint") : undefined}
          text={roll}
          refusal={i === faulty.current ? refusal : undefined}
          explains={isExplainedInForm}
          mender={mender}
          onChange={(text, isStep) => {
            if (isStep) undo.mark();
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
      <Inputs filled={filled} search={search} />
      {filled.fields.length > 0 && asked.length === 1 && (
        <a class="as-calculator" href={address("odds", { roll: asked, set })} onClick={() => makeWay(false)}>
          {t("open-as-calculator")}
        </a>
      )}
      <QuestionFile
        filled={filled}
        hasSlip={hasSlip}
        onOpened={(text) => {
          undo.mark();
          forgetPlainFields();
          // A target that was meant for the last question would change the answer to this one.
          route.change({ roll: rolls.with(0, text), set: undefined, ...conditionChanges({ targets: [] }) });
        }}
      />
      <div class="row tools">
        <Button look="quiet" once onClick={addRoll}>
          {t("add-roll")}
        </Button>
        {undo.buttons}
      </div>
      <ConditionFields
        condition={condition}
        onChange={(next) => route.change({ roll: asked, ...conditionChanges(next) })}
      />
      <ViewField view={view} answer={answer} onChange={(next) => route.change({ view: next })} />
      <Tick label={t("explain-count")} value={explain} onChange={(next) => route.change({ explain: next })} />
      <Tick label={t("show-tree")} value={tree} onChange={(next) => route.change({ tree: next })} />
      <Tick label={t("count-real-throws")} value={isCounting} onChange={(next) => route.change({ observed: next })} />
      {pad}
      <TextField
        label={t("percentiles")}
        placeholder="10 50 90"
        value={typedPercentiles}
        onChange={(next) => route.change({ percentile: next || undefined })}
      />
      {(route.get("depth") !== undefined || answer.view?.notes.some((note) => note.code === "depth-reached")) && (
        <NumberField
          label={t("explosion-depth")}
          least={0}
          value={depth ?? ""}
          placeholder={t("depth-automatic")}
          onChange={(next) => route.change({ depth: next })}
        />
      )}
      {written.length === 1 && !hasSlip && <Roller roll={rolls[0] ?? ""} depth={depth} />}
    </div>
  );
  return (
    <Bench form={form} how={key("how-dice")} more={<Gallery onChoose={undo.mark} />}>
      {(hasSlip || isExplainedInForm) && <p class="faint">{t("answer-waits")}</p>}
      <AnswerView
        answer={isExplainedInForm ? { ...answer, refusal: undefined } : answer}
        question={question}
        title={filled.form?.title ?? undefined}
        isSheet={filled.hasRange}
        mender={mender}
        withChart={<TrialButtons label={t("roll-them")} trials={trials} isReady={answer.state === "done"} />}
      />
      {waysBack}
      {rolls
        .filter((roll) => hasLines(roll) || set.length > 0)
        .map((roll) => (
          <div class="on-paper">
            <h2>{t("question")}</h2>
            <pre class="program">{roll}</pre>
          </div>
        ))}
    </Bench>
  );
}
