// One calculator: an example, or someone's own question. Its fields come first, and its text is a tap away.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Refusal } from "../../generated/protocol";
import { NO_SEARCH, useSearch } from "../classroom/useSearch";
import { useTally } from "../classroom/useTally";
import { QuestionFile } from "../dice/files";
import { RollField } from "../dice/RollField";
import { useOdds } from "../dice/useOdds";
import type { Selector } from "../editor/Editor";
import { withPlainBreaks } from "../editor/place";
import { AnswerView } from "../report/AnswerView";
import type { Mender } from "../report/Offers";
import { Progress } from "../report/Progress";
import { lastAddress, type Route } from "../route";
import { Button, Tick } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { Bench } from "../ui/layout";
import { actOnce } from "../ui/once";
import { TrialButtons, useTrials } from "../ui/Trials";
import { useMarker, useUndo } from "../ui/undo";
import { key, type Say, useWords } from "../words";
import { Inputs } from "./Inputs";
import { useForm } from "./useForm";

const showsText = kept("calculator-text", false);

/** The title of the calculator on the screen, for the browser's tab. */
export const calculatorTitle = signal<string | undefined>(undefined);

/** Gives what to call just before a link opens a calculator. "Undo" there brings back any question of one's own. */
export function useMakeWay(): (hasText: boolean) => void {
  const mark = useMarker("odds");
  return (hasText) => {
    const last = lastAddress(["odds"]);
    if (/[?&]roll=/.test(last)) mark(last);
    showsText.value = hasText;
  };
}

/** For someone who has only filled in fields, and so has no line or column to look at. */
function withoutPlace(refusal: Refusal, t: Say): Refusal {
  const text = refusal.code === "never-holds" ? t("values-cannot-happen") : refusal.cause;
  return { ...refusal, text, span: null, offers: [] };
}

export function Calculator({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const undo = useUndo(route);
  const example = route.get("example");
  const filled = useForm(route, { example, rolls: [withPlainBreaks(route.get("roll") ?? "")] });
  const { form, rolls, set } = filled;
  const text = filled.texts[0] ?? "";
  const retype = (roll: string): void => {
    showsText.value = true;
    route.change({ example: undefined, roll, set: undefined });
  };

  const trials = useTrials([example ?? rolls, set]);
  const explain = route.get("explain") !== undefined;
  const tree = route.get("tree") !== undefined;
  const search = useSearch(route);
  const find = filled.fields.some(({ name }) => name === search.name) ? search.asked : undefined;
  const asked = { ask: "dice", rolls, set, explain, tree, find, summary: false } as const;
  const isCounting = form?.extra === "observed";
  const { observed, pad } = useTally(route, asked, isCounting);
  const { question, answer, workOutExactly, waysBack } = useOdds(
    { ...asked, observed, percentiles: route.all("percentile") },
    rolls.length > 0,
    filled,
    trials,
  );
  const { refusal } = answer;

  const [isAskedFor, setAskedFor] = useKept(showsText);
  const isAllText = !!form && example === undefined && filled.fields.length === 0;
  const hasText = !!form && (isAskedFor || isAllText);
  const isExplainedInForm = hasText && !!refusal?.span;
  const selector = useRef<Selector | undefined>(undefined);
  const mender: Mender = (fix) => {
    if (fix.kind === "work-out-exactly") return workOutExactly;
    if (fix.kind !== "retype" || fix.old?.trim() !== text.trim()) return undefined;
    return () => {
      undo.mark();
      retype(fix.new);
      selector.current?.();
    };
  };
  const title = form?.title ?? (form && t("own-question"));
  useEffect(() => {
    calculatorTitle.value = title;
    return () => {
      calculatorTitle.value = undefined;
    };
  }, [title]);

  const fields = (
    <div class="fields">
      <Inputs filled={filled} search={search} />
      {pad}
      {!form?.extra && !form?.has_choices && (
        <Tick label={t("show-tree")} value={tree} onChange={(next) => route.change({ tree: next })} />
      )}
      {form?.has_choices && (
        <Tick label={t("show-best-play")} value={explain} onChange={(next) => route.change({ explain: next })} />
      )}
      <div class="row tools">
        {!isAllText && (
          <button
            type="button"
            class="quiet"
            aria-expanded={hasText}
            onClick={(event) => {
              actOnce(event);
              setAskedFor(!hasText);
              // The editor has its height a frame after it appears.
              requestAnimationFrame(() => document.querySelector(".editor")?.scrollIntoView({ block: "nearest" }));
            }}
          >
            {hasText ? t("hide-text") : t("show-text")}
          </button>
        )}
        <Button
          look="quiet"
          once
          disabled={set.length === 0 && !search.name}
          onClick={() => {
            undo.mark();
            route.change({ set: undefined, ...NO_SEARCH });
          }}
        >
          {t("reset-values")}
        </Button>
        {undo.buttons}
      </div>
      {hasText && (
        <RollField
          label={t("question-text")}
          hint={t("editor-hint")}
          text={text}
          refusal={refusal}
          explains={isExplainedInForm}
          isRoomy
          mender={mender}
          selector={selector}
          onChange={retype}
        />
      )}
      <QuestionFile
        filled={filled}
        hasSlip={filled.hasSlip}
        isHidden={!hasText}
        onOpened={(opened) => {
          undo.mark();
          route.change({ example: undefined, roll: opened, set: undefined });
        }}
      />
    </div>
  );
  const shown = isExplainedInForm ? undefined : refusal?.span ? withoutPlace(refusal, t) : refusal;
  return (
    <div class={hasText ? "calculator workshop" : "calculator"}>
      <div class="about">
        <nav aria-label={t("part-calculators")}>
          <a href={lastAddress(["examples"])}>{t("all-calculators")}</a>
        </nav>
        {title && <h2>{title}</h2>}
        {form?.about && <p>{form.about}</p>}
      </div>
      {!form && <Progress status={filled.status} />}
      {filled.refusal && <p class="problem">{filled.refusal.text}</p>}
      {form && (
        <Bench form={fields} how={key("how-calculator")}>
          <dl class="on-paper values">
            {filled.fields
              .filter(({ name }) => !find || name !== search.name)
              .map(({ label, shown }) => (
                <div>
                  <dt>{label}</dt>
                  <dd>{shown}</dd>
                </div>
              ))}
          </dl>
          {(filled.hasSlip || isExplainedInForm) && <p class="faint">{t("answer-waits")}</p>}
          <AnswerView
            answer={{ ...answer, refusal: shown }}
            question={question}
            title={form.title ?? undefined}
            isSheet
            mender={mender}
            footnotes={["tail-dropped"]}
            afterReport={
              !isCounting &&
              answer.view?.report.blocks[0]?.kind === "headline" && (
                <TrialButtons label={t("try-it-out")} trials={trials} isReady={answer.state === "done"} />
              )
            }
          />
          {waysBack}
          {hasText && (
            <div class="on-paper">
              <h2>{t("question")}</h2>
              <pre class="program">{text}</pre>
            </div>
          )}
        </Bench>
      )}
    </div>
  );
}
