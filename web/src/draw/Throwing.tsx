// A draw with a real coin or die. Its throws belong to its list and settings, and are there again when those are.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ListInput } from "../../generated/protocol";
import { fingerprint } from "../bytes";
import { ask } from "../engine/engine";
import { payloadOf } from "../engine/payload";
import { useAnswer } from "../engine/useAnswer";
import { type ListState, withoutListNotes } from "../list/useList";
import { Blocks } from "../report/Blocks";
import { useIsCovered } from "../show/state";
import { Button } from "../ui/fields";
import { type BySubject, kept, useKeptFor } from "../ui/kept";
import { LANGUAGES, useLanguage, useWords } from "../words";
import { Guide } from "./Guide";
import { EarlierDraws, record, resultOf, retract, useDraws } from "./history";
import { Outcome, Start } from "./Outcome";
import { keptSettings, lack, question, type Settings, USUAL_SETTINGS } from "./settings";

interface Run {
  /** When it was started, and when it was last thrown for. */
  start: number;
  time: number;
  throws: string[];
  isOver?: boolean;
  /** What it was started with: the fingerprint of its list, and its settings. */
  list: string;
  settings: Settings;
}

const runs = kept<BySubject<Run>>("throws", [], {
  isPrecious: (all) => all.some(([, run]) => !run.isOver && run.throws.length > 0),
});

export function Throwing({ state, settings }: { state: ListState; settings: Settings }): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const { list } = state;
  const setup = list && question(list, settings);
  const [run, setRun] = useKeptFor(runs, setup);
  const answer = useAnswer(list && run && question(list, settings, run.throws), {
    languages: LANGUAGES,
    data: "csv",
    subject: setup,
  });
  const subject = fingerprint([setup, run?.start]);
  const made = useDraws().find((one) => one.subject === subject);
  const reply = answer.state === "done" ? answer.answered : undefined;
  const dialogue = payloadOf(answer.view, "draw")?.dialogue;
  useLayoutEffect(() => {
    if (!run || !reply || made || dialogue?.ask) return;
    record(subject, run.time, resultOf(reply, state));
    setRun({ ...run, isOver: true });
  }, [reply, run]);

  const start = (): void =>
    setRun({ start: Date.now(), time: Date.now(), throws: [], list: fingerprint(list), settings });
  const change = (throws: string[]): void => {
    retract(subject);
    if (run) setRun({ ...run, time: Date.now(), throws, isOver: false });
  };
  const doubt = async (typed: string): Promise<string | undefined> => {
    if (!list) return undefined;
    const tried = await ask({ want: "answer", question: question(list, settings, [typed]), languages: [language] });
    return tried.kind === "refused" ? tried.refusals[language]?.text : undefined;
  };

  const { view } = withoutListNotes(answer, state);
  const table = view?.report.blocks.filter(({ role }) => role === "guide") ?? [];
  const rest = view?.report.blocks.filter(({ role }) => role !== "guide") ?? [];
  // The throws and their table would tell the result.
  const isCovered = useIsCovered()(made?.number);
  const count = run && !run.isOver ? run.throws.length : 0;
  return (
    <>
      <Start
        label={run ? t("start-again") : t("start-throwing")}
        lack={state.lack ?? lack(settings)}
        isReady={state.isRead}
        isModest={!!run}
        warning={count > 0 ? t("throws-are-lost", { count }) : undefined}
        onStart={start}
      />
      {run && !isCovered && dialogue && (
        <Guide dialogue={dialogue} throws={run.throws} doubt={doubt} onChange={change} />
      )}
      {run && (
        <Outcome
          answer={{ ...answer, view: view && { ...view, report: { blocks: rest } } }}
          made={made}
          isRanked={settings.shape !== "teams"}
        />
      )}
      {table.length > 0 && !isCovered && (
        <div class="report combinations">
          <Blocks blocks={table} />
        </div>
      )}
      <EarlierDraws current={made} />
    </>
  );
}

/** Says what has become of an unfinished draw, when its list or its settings are changed. */
export function ThrowsAside({ list, settings }: { list?: ListInput; settings: Settings }): JSX.Element | null {
  const t = useWords();
  const [[subject, run] = []] = runs.value;
  if (!run || run.isOver || run.throws.length === 0) return null;
  if (subject === fingerprint(list && question(list, settings))) return null;
  const count = run.throws.length;
  const isOfList = run.list === fingerprint(list);
  const resume = (): void => {
    keptSettings.value = { ...USUAL_SETTINGS, ...run.settings };
  };
  const discard = (): void => {
    runs.value = runs.value.slice(1);
  };
  return (
    <div class="note aside">
      <p>{isOfList ? t("throws-wait-for-settings", { count }) : t("throws-wait-for-list", { count })}</p>
      <div class="row offers">
        {isOfList && (
          <Button once onClick={resume}>
            {t("resume-throwing")}
          </Button>
        )}
        <Button look="quiet" warning={t("throws-are-lost", { count })} onClick={discard}>
          {t("discard-throws")}
        </Button>
      </div>
    </div>
  );
}
