// Calling on everyone once before anyone twice.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Attendee, Question } from "../../generated/protocol";
import { downloadCsv } from "../bytes";
import { Start } from "../draw/Outcome";
import { ask } from "../engine/engine";
import { useAnswer } from "../engine/useAnswer";
import { keptDraft } from "../list/draft";
import { ListForm } from "../list/ListForm";
import { useList } from "../list/useList";
import { AnswerView } from "../report/AnswerView";
import { useFew } from "../rules/useFew";
import { useRecords } from "../rules/useRecords";
import { TurnsShow } from "../show/TurnsShow";
import { Action } from "../ui/Action";
import { askFirst } from "../ui/asking";
import { Button, FileButton } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { Bench } from "../ui/layout";
import { key, useLanguage, useWords } from "../words";
import { RememberedLists } from "./RememberedLists";
import { keptTurns, NO_TURNS, setCalled } from "./state";

const keptIsOnShow = kept("turns-show", false);

export function Turns(): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const state = useList("people");
  const [{ called, absent }] = useKept(keptTurns);
  const list = state.lack ? undefined : state.list;
  const turns = { called, absent };
  const standing = useAnswer(list && { ask: "turns", list, turns }, { data: "csv", subject: list?.source });
  const people = standing.view?.attendance ?? [];
  const isFresh = standing.state === "done" && !standing.refusal;
  // As they are remembered: one to a line.
  const names = people.map(({ name }) => name.replace(/[\r\n]+/g, " "));

  const [call, setCall] = useState<"working" | "failed">();
  const next = async (): Promise<string | undefined> => {
    if (!list) return undefined;
    const [before, draft] = [keptTurns.value, keptDraft.value];
    const question: Question = { ask: "draw", list, kind: { pick: { winners: "1", reserves: "0" } }, turns };
    setCall("working");
    const reply = await ask({ want: "answer", question, languages: [language] }).catch(() => undefined);
    const after = reply?.kind === "answered" ? reply.views[language]?.called : undefined;
    setCall(after ? undefined : "failed");
    if (!after || keptTurns.value !== before || keptDraft.value !== draft) return undefined;
    setCalled(after, names);
    return after.at(-1)?.name;
  };
  const setAbsent = (name: string, isAbsent: boolean): void => {
    const others = keptTurns.value.absent.filter((one) => one !== name);
    keptTurns.value = { ...keptTurns.value, absent: isAbsent ? [...others, name] : others };
  };
  const takeBack = (): void => setCalled(called.slice(0, -1), names);
  const setAside = (name: string): void => {
    takeBack();
    setAbsent(name, true);
  };
  const [isOnShow, setOnShow] = useKept(keptIsOnShow);
  const headline = standing.view?.report.blocks.flatMap((block) => (block.kind === "headline" ? block.content : []))[0];

  const file = useRecords("turns", async (reply) => {
    const isAgreed = called.length === 0 || (await askFirst(t("turns-are-lost"), t("replace-turns")));
    if (reply.kind === "called" && isAgreed) setCalled(reply.called, names);
  });
  const form = (
    <>
      <RememberedLists names={people.length > 0 ? names : undefined} />
      <div class="actions">
        <FileButton label={t("open-turns")} look="quiet" onFile={file.open} />
        {standing.answered && called.length > 0 && (
          <Action
            label={t("save-turns")}
            run={() => downloadCsv(t("turns-file-name"), standing.answered?.data ?? "")}
          />
        )}
        {called.length > 0 && (
          <Button look="quiet" warning={t("turns-are-lost")} onClick={() => setCalled([], names)}>
            {t("restart-turns")}
          </Button>
        )}
      </div>
      {file.problem}
      {!keptTurns.survivesReload && <p class="note">{t("turns-not-kept")}</p>}
    </>
  );

  const latest = called.at(-1);
  // People do leave a list, but seldom most of them.
  const seemsOtherList =
    isFresh &&
    called.length > 0 &&
    2 * people.filter(({ has_had_turn }) => has_had_turn).length <
      called.filter(({ round }) => round === latest?.round).length;
  const last = people.length > 0 && !seemsOtherList ? latest : undefined;
  const startAfresh = (): void => {
    keptTurns.value = NO_TURNS;
  };
  const areAllAbsent = people.length > 0 && people.every(({ is_absent }) => is_absent);
  const hasWeights = !!state.draft.choices.weight_column;
  const lack = hasWeights ? key("turns-take-no-weights") : areAllAbsent ? key("all-are-absent") : undefined;
  const isReady = isFresh && call !== "working";
  return (
    <Bench list={<ListForm state={state} />} form={form} how={key("how-turns")}>
      <Start
        label={t("next-turn")}
        lack={state.lack ?? lack}
        isReady={isReady}
        onStart={next}
        onShow={() => setOnShow(true)}
      />
      {isOnShow && headline && standing.view?.show && (
        <TurnsShow
          standing={`${headline.question}: ${headline.answer}`}
          waiting={standing.view.show}
          isReady={isReady && !lack}
          next={next}
          setAside={setAside}
          onClose={() => setOnShow(false)}
        />
      )}
      {seemsOtherList && (
        <div class="note">
          <p>{t("turns-of-other-list")}</p>
          <Button once warning={keptTurns.value.title ? undefined : t("turns-are-lost")} onClick={startAfresh}>
            {t("start-afresh")}
          </Button>
        </div>
      )}
      {people.length === 0 && called.length > 0 && (
        <p class="faint">{t("turns-await-list", { count: called.length })}</p>
      )}
      {call === "failed" && (
        <p class="problem" role="alert">
          {t("failed")}
        </p>
      )}
      <div class={last ? "called" : "unseen"}>
        <p role="status">{last && <bdi key={called.length}>{last.name}</bdi>}</p>
        {last && (
          <div class="actions">
            <Button look="quiet" once onClick={() => setAside(last.name)}>
              {t("is-not-here")}
            </Button>
            <Button look="quiet" once onClick={takeBack}>
              {t("take-turn-back")}
            </Button>
          </div>
        )}
      </div>
      <AnswerView answer={standing} only={["lead"]} silent />
      {people.length > 0 && <Attendance people={people} absent={absent} setAbsent={setAbsent} />}
    </Bench>
  );
}

interface AttendanceProps {
  people: Attendee[];
  absent: string[];
  setAbsent(name: string, isAbsent: boolean): void;
}

function Attendance({ people, absent, setAbsent }: AttendanceProps): JSX.Element {
  const t = useWords();
  const { few, finder } = useFew(people, ({ name }) => name);
  return (
    <div class="attendance">
      <p class="faint">{t("attendance-how")}</p>
      {finder}
      <div class="people">
        {few.map(({ name, has_had_turn, is_absent }) => (
          <Button
            key={name}
            look={is_absent ? "absent" : has_had_turn ? "done" : undefined}
            once
            onClick={() => setAbsent(name, !absent.includes(name))}
          >
            <bdi>{name}</bdi>
            {has_had_turn && " ✓"}
            {is_absent && <small> {t("absent")}</small>}
          </Button>
        ))}
      </div>
    </div>
  );
}
