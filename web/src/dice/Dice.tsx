import type { JSX } from "preact";
import type { Question } from "../../generated/protocol";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import type { Mender } from "../report/Offers";
import type { Changes, Route } from "../route";
import { Button, TextField, Tick } from "../ui/fields";
import { Bench } from "../ui/layout";
import { TrialButtons, useTrials } from "../ui/Trials";
import { key, useWords } from "../words";
import { type Condition, ConditionFields, conditionChanges, readCondition, showing, ViewField } from "./condition";
import { Gallery } from "./Gallery";
import { Roller } from "./Roller";

/** The rolls that the plain form can show, even half typed. */
const PLAIN = /^\s*(\d*)\s*d\s*(\d*)\s*(?:([+-])\s*(\d*))?\s*$/i;

export function Dice({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const rolls = route.all("roll").length > 0 ? route.all("roll") : ["2d6"];
  const condition: Condition = route.isBare ? { kind: "exactly", targets: ["7"] } : readCondition(route);
  const view = route.get("view") ?? "exact";
  const explain = route.get("explain") !== undefined;
  const depth = route.get("depth") || undefined;
  const change = (changes: Changes): void => route.change({ roll: rolls, ...conditionChanges(condition), ...changes });
  const setRoll = (at: number, text: string): void => change({ roll: rolls.with(at, text) });

  const written = rolls.filter((roll, i) => i === 0 || roll.trim());
  const subject = [written, depth];
  const trials = useTrials(subject);
  const question: Question = {
    ask: "dice",
    rolls: written,
    explain,
    depth,
    ...showing(condition, view),
    ...trials.fields,
  };
  const answer = useAnswer(question, { subject });
  const mender: Mender = (fix) => {
    if (fix.kind === "join-rolls") return () => change({ roll: fix.roll });
    if (fix.kind !== "retype") return undefined;
    // A fix may be for one roll of a sweep, which was not typed as such.
    const at = written.length === 1 ? 0 : rolls.indexOf(fix.old ?? "");
    return at < 0 ? undefined : () => setRoll(at, fix.new);
  };

  const form = (
    <>
      <PlainForm roll={rolls[0] ?? ""} onChange={(text) => setRoll(0, text)} />
      {rolls.map((roll, i) => (
        <div class="with-button">
          <TextField
            label={i === 0 ? t("notation") : t("compared-roll", { number: i + 1 })}
            value={roll}
            code
            invalid={answer.refusal?.input === roll}
            hint={i === 0 ? t("notation-hint") : undefined}
            onChange={(text) => setRoll(i, text)}
          />
          {i > 0 && (
            <Button
              look="quiet"
              label={t("remove-roll", { number: i + 1 })}
              onClick={() => change({ roll: rolls.toSpliced(i, 1) })}
            >
              ✕
            </Button>
          )}
        </div>
      ))}
      <Button look="quiet" onClick={() => change({ roll: [...rolls, rolls.length === 1 ? "d12" : ""] })}>
        {t("add-roll")}
      </Button>
      <ConditionFields condition={condition} onChange={(next) => change(conditionChanges(next))} />
      <ViewField view={view} onChange={(next) => change({ view: next })} />
      <Tick label={t("explain-count")} value={explain} onChange={(next) => change({ explain: next })} />
      {(depth || answer.view?.notes.some((note) => note.code === "depth-reached")) && (
        <TextField
          label={t("explosion-depth")}
          whole
          value={depth ?? ""}
          placeholder={t("depth-automatic")}
          onChange={(next) => change({ depth: next || undefined })}
        />
      )}
      {written.length === 1 && !/\(.*\.\..*\)/.test(written[0] ?? "") && <Roller roll={written[0] ?? ""} />}
    </>
  );
  return (
    <Bench form={form} how={key("how-dice")} more={<Gallery />}>
      <AnswerView
        answer={answer}
        question={question}
        mender={mender}
        withChart={<TrialButtons label={t("roll-them")} trials={trials} isReady={answer.state === "done"} />}
      />
    </Bench>
  );
}

/** The form has no state of its own: it reads the notation and writes it, so the two cannot disagree. */
function PlainForm({ roll, onChange }: { roll: string; onChange(roll: string): void }): JSX.Element {
  const t = useWords();
  const parts = PLAIN.exec(roll);
  const [, count = "", sides = "", sign = "", bonus = ""] = parts ?? [];
  const digits = (text: string): string => text.replace(/\D/g, "");
  const write = (dice: string, faces: string, plus: string): void => {
    const tail = plus.trim() ? ` ${/[-−]/.test(plus) ? "-" : "+"} ${digits(plus)}` : "";
    onChange(`${digits(dice)}d${digits(faces)}${tail}`);
  };
  const plus = `${sign}${bonus}`;
  const faces = parts ? sides : "6";
  return (
    <div class="pair">
      <TextField
        label={t("how-many-dice")}
        value={count}
        whole
        placeholder={parts ? "1" : ""}
        onChange={(text) => write(text, faces, plus)}
      />
      <TextField label={t("how-many-sides")} value={sides} whole onChange={(text) => write(count, text, plus)} />
      <TextField
        label={t("plus")}
        value={plus}
        placeholder={parts ? "+0" : ""}
        onChange={(text) => write(count, faces, text)}
      />
    </div>
  );
}
