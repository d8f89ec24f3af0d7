// Calling on everyone once before anyone twice.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import { downloadCsv } from "../bytes";
import { Start } from "../draw/Outcome";
import { ask } from "../engine/engine";
import { payloadOf } from "../engine/payload";
import { useAnswer } from "../engine/useAnswer";
import { keptDraft } from "../list/draft";
import { ListForm } from "../list/ListForm";
import { useList } from "../list/useList";
import { AnswerView } from "../report/AnswerView";
import { useRecords } from "../rules/useRecords";
import { TurnsShow } from "../show/TurnsShow";
import { Action } from "../ui/Action";
import { askFirst } from "../ui/asking";
import { Button, FileButton } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { Bench } from "../ui/layout";
import { key, useLanguage, useWords } from "../words";
import { Attendance } from "./Attendance";
import { replacedBy, takenBack, uncovered, withAbsence, withTurn } from "./changes";
import { Latest } from "./Latest";
import { RememberedLists } from "./RememberedLists";
import { keptOpened, keptTurns, NO_TURNS } from "./state";
import { type TurnsState, useTurns } from "./useTurns";
import { WhoseTurns } from "./WhoseTurns";

const keptIsOnShow = kept("turns-show", false);

export function Turns(): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const state = useList("people");
  const readable = state.lack ? undefined : state.list;
  const taking = useTurns(readable);
  const { roster, query, change } = taking;
  const { called, absent, sitting } = taking.turns;
  // A list that has no roster is asked about all the same, to hear why.
  const list = roster?.list ?? (taking.isFresh ? readable : undefined);
  const turns = { called, absent };
  const standing = useAnswer(list && { ask: "turns", list, turns }, { data: "csv", subject: list?.source });
  const round = payloadOf(standing.view, "turns");
  const people = (!query && round?.attendance) || [];

  const [call, setCall] = useState<"working" | "failed">();
  const next = async (isCovered: boolean): Promise<string | undefined> => {
    if (!list) return undefined;
    const [before, draft] = [keptTurns.value, keptDraft.value];
    const question: Question = { ask: "draw", list, kind: { pick: { winners: "1", reserves: "0" } }, turns };
    setCall("working");
    const reply = await ask({ want: "answer", question, languages: [language] }).catch(() => undefined);
    const after = reply?.kind === "answered" ? payloadOf(reply.views[language], "called") : undefined;
    setCall(after ? undefined : "failed");
    if (!after || keptTurns.value !== before || keptDraft.value !== draft) return undefined;
    change(withTurn(after, isCovered));
    return after.at(-1)?.name;
  };
  const [isOnShow, setOnShow] = useKept(keptIsOnShow);
  const headline = standing.view?.report.blocks.flatMap((block) => (block.kind === "headline" ? block.content : []))[0];

  const covered = sitting?.isCovered && people.length > 0 ? called.at(-1)?.name : undefined;
  const isTold = people.length > 0 && covered === undefined;
  const areAllAbsent = people.length > 0 && people.every(({ is_absent }) => is_absent);
  const lack =
    state.lack ??
    (state.draft.choices.weight_column ? key("turns-take-no-weights") : undefined) ??
    (query && key("turns-await-answer")) ??
    (areAllAbsent ? key("all-are-absent") : undefined);
  const isReady = !!roster && taking.isFresh && standing.state === "done" && !standing.refusal && call !== "working";
  const waiting = keptOpened.value?.called ?? called;
  return (
    <Bench
      list={<ListForm state={state} />}
      form={<Keeping taking={taking} csv={standing.answered?.data} />}
      how={key("how-turns")}
    >
      <Start
        label={covered === undefined ? t("next-turn") : t("uncover-turn")}
        lack={lack}
        isReady={isReady}
        onStart={() => (covered === undefined ? next(false) : change(uncovered))}
        onShow={() => setOnShow(true)}
      />
      {isOnShow && !query && headline && round && (
        <TurnsShow
          standing={`${headline.question}: ${headline.answer}`}
          waiting={round.show}
          covered={covered}
          isReady={isReady && !lack}
          next={() => next(true)}
          onTold={() => change(uncovered)}
          setAside={() => change(takenBack(true))}
          onClose={() => setOnShow(false)}
        />
      )}
      {query && <WhoseTurns query={query} />}
      {!readable && waiting.length > 0 && <p class="faint">{t("turns-await-list", { count: waiting.length })}</p>}
      {(call === "failed" || (!roster && standing.view)) && (
        <p class="problem" role="alert">
          {t("failed")}
        </p>
      )}
      {covered !== undefined && <p class="covered">{t("turn-is-covered")}</p>}
      <Latest turns={isTold ? taking.turns : undefined} change={change} />
      {!query && <AnswerView answer={standing} only={["lead"]} silent />}
      {isTold && (
        <Attendance
          people={people}
          onTap={(name) => change((now) => withAbsence(name, !now.absent.includes(name))(now))}
        />
      )}
    </Bench>
  );
}

/** Remembering, opening, saving and restarting the turns. */
function Keeping({ taking, csv }: { taking: TurnsState; csv?: string | null }): JSX.Element {
  const t = useWords();
  const { roster, turns, query, change } = taking;
  const hasTurns = turns.called.length > 0;
  const file = useRecords("turns", async (reply) => {
    const isAgreed = !hasTurns || (await askFirst(t("turns-are-lost"), t("replace-turns")));
    if (reply.kind === "called" && isAgreed) keptOpened.value = { called: reply.called, absent: [] };
  });
  const restart = (): void => {
    if (roster) change(replacedBy([]));
    else keptTurns.value = NO_TURNS;
  };
  return (
    <>
      <RememberedLists taking={taking} />
      <div class="actions">
        <FileButton label={t("open-turns")} look="quiet" onFile={file.open} />
        {csv && hasTurns && <Action label={t("save-turns")} run={() => downloadCsv(t("turns-file-name"), csv)} />}
        {hasTurns && !query && (
          <Button look="quiet" warning={t("turns-are-lost")} onClick={restart}>
            {t("restart-turns")}
          </Button>
        )}
      </div>
      {file.problem}
      {!keptTurns.survivesReload && <p class="note">{t("turns-not-kept")}</p>}
    </>
  );
}
