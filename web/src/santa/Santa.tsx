// A Secret Santa: its rules, its draw, and the ways to tell each person alone.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Block, Language, Question, SantaWant } from "../../generated/protocol";
import { downloadCsv, fingerprint } from "../bytes";
import { longTime } from "../draw/Keep";
import { Start } from "../draw/Outcome";
import { payloadOf } from "../engine/payload";
import { useAnswer } from "../engine/useAnswer";
import { Entries } from "../list/Entries";
import { ListForm } from "../list/ListForm";
import { useList } from "../list/useList";
import { AnswerView } from "../report/AnswerView";
import { Blocks } from "../report/Blocks";
import { isLost, numberOf } from "../rules/columns";
import { Odds, TRIAL_SEED, TrialView, useTrial } from "../rules/trial";
import { useRecords } from "../rules/useRecords";
import { askFirst } from "../ui/asking";
import { Button, FileButton, Segments } from "../ui/fields";
import { useKept } from "../ui/kept";
import { Bench } from "../ui/layout";
import { inEachLanguage, inLanguage, key, LANGUAGES, useLanguage, useWords } from "../words";
import { Envelopes, Phone, SharedEnvelopes, Slips } from "./handing";
import { isRemembered, rememberedSanta, rememberSanta, replaceSanta, stopRemembering } from "./remembered";
import { RulesForm, santaRules, useChoices } from "./rules";
import { canShareEnvelopes, keptHanded, keptSealed, type Sealed } from "./sealed";

export function Santa(): JSX.Element {
  const t = useWords();
  const state = useList("people");
  const named = useChoices(state);
  const { group, wishes, message } = named.rules;
  // The cells that another draw shows, such as phone numbers, must not slip into the envelopes.
  const list = named.list && { ...named.list, show_columns: wishes.length > 0 ? wishes.map(numberOf) : undefined };
  const sealed = keptSealed.value;
  const lack = state.lack ?? ([group, ...wishes].some(isLost) ? key("column-is-lost") : undefined);
  const question = (want: SantaWant, seed?: string): Question | undefined =>
    list && !lack
      ? { ask: "santa", list, rules: santaRules(named), want, message: message.trim() || undefined, seed }
      : undefined;
  const trial = useTrial(question("envelopes", TRIAL_SEED));
  const subject = fingerprint(question("envelopes"));

  const [pressed, setPressed] = useState<string>();
  const isAsked = pressed === subject;
  const answer = useAnswer(isAsked ? question("envelopes") : undefined, { languages: LANGUAGES, data: "file" });
  const reply = answer.state === "done" ? answer.answered : undefined;
  useLayoutEffect(() => {
    if (reply) {
      const of = (language: Language): Block[] => reply.views[language]?.report.blocks ?? [];
      const gifts = payloadOf(reply.views.en, "gifts") ?? [];
      replaceSanta({ subject, time: Date.now(), blocks: inEachLanguage(of), gifts, csv: reply.data ?? "" });
    }
    if (reply || !isAsked) setPressed(undefined);
  }, [reply, isAsked]);

  const odds = trial.lack ? undefined : question("odds");
  const form = (
    <>
      <RulesForm state={state} named={named} />
      <TrialView trial={trial} />
    </>
  );
  return (
    <Bench list={<ListForm state={state} />} form={form} how={key("how-santa")}>
      <Start
        label={sealed && !sealed.file ? t("draw-again") : t("draw-now")}
        lack={lack ?? trial.lack}
        isReady={state.isRead && named.isFresh && !(isAsked && answer.state === "working")}
        isModest={!!sealed}
        warning={sealed ? t("santa-is-lost") : undefined}
        onStart={() => (isAsked ? answer.retry() : setPressed(subject))}
      />
      {isAsked && <AnswerView answer={{ ...answer, view: undefined }} />}
      <p class="unseen" role="status">
        {sealed && !isAsked && t("santa-is-drawn")}
      </p>
      {sealed && (
        <Drawn
          key={sealed.time}
          sealed={sealed}
          isOutdated={!!sealed.subject && named.isFresh && sealed.subject !== subject}
        />
      )}
      <OpenPairs />
      {odds && <Odds question={odds} />}
      <Entries state={state} onlyNotes />
    </Bench>
  );
}

/** Brings back the envelopes of a draw whose pairs were saved. */
function OpenPairs(): JSX.Element {
  const t = useWords();
  const { open, problem } = useRecords("envelopes", async (reply, file) => {
    if (reply.kind !== "sealed") return;
    const isDrawLost = keptSealed.value && !keptSealed.value.file;
    if (isDrawLost && !(await askFirst(t("santa-is-replaced"), t("open-envelopes")))) return;
    replaceSanta({ subject: "", time: Date.now(), blocks: {}, gifts: reply.gifts, csv: "", file });
  });
  return (
    <>
      <div class="actions">
        <FileButton label={t("open-saved-pairs")} look="quiet" onFile={open} />
      </div>
      {problem}
    </>
  );
}

function Drawn({ sealed, isOutdated }: { sealed: Sealed; isOutdated: boolean }): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const [handed, setHanded] = useKept(keptHanded);
  const { file } = sealed;
  const Way = { phone: Phone, slips: Slips, files: Envelopes, share: SharedEnvelopes }[handed.way];
  const savePairs = (): void =>
    downloadCsv(t("pairs-file-name", { year: String(new Date(sealed.time).getFullYear()) }), sealed.csv);
  const box = useRef<HTMLDivElement>(null);
  // One that comes back has no list, and on a phone the empty form would hide it.
  useEffect(() => {
    if (!sealed.subject) box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="sealed" ref={box}>
      <div class="report">
        {!sealed.subject && (
          <h2 class="headline">
            <span>{t("tab-santa")}</span> <strong>{t("envelopes-sealed", { count: sealed.gifts.length })}</strong>
          </h2>
        )}
        <Blocks blocks={(inLanguage(sealed.blocks, language) ?? []).filter(({ role }) => role !== "main")} />
        <p class="faint">{file ? t("envelopes-of-file", { file }) : longTime(sealed.time, language)}</p>
      </div>
      {isOutdated && <p class="note">{t("santa-is-outdated")}</p>}
      {!keptSealed.survivesReload && !isRemembered() && <p class="note">{t("santa-not-kept")}</p>}
      {!file && <Remembering />}
      <Segments
        label={t("how-to-tell")}
        value={handed.way}
        options={[
          ["phone", t("way-phone")],
          ...(canShareEnvelopes ? [["share", t("way-share")] as ["share", string]] : []),
          ["slips", t("way-slips")],
          ["files", t("way-files")],
        ]}
        onChange={(way) => setHanded({ ...handed, way })}
      />
      <Way gifts={sealed.gifts} />
      {!file && <p class="faint">{t("why-save-pairs")}</p>}
      <div class="actions">
        {!file && (
          <Button look="quiet" warning={t("pairs-tell-all")} onClick={savePairs}>
            {t("save-pairs")}
          </Button>
        )}
        <Button
          look="quiet"
          once
          warning={file ? undefined : t("santa-is-forgotten")}
          onClick={() => replaceSanta(null)}
        >
          {t("forget-santa")}
        </Button>
      </div>
    </div>
  );
}

function Remembering(): JSX.Element {
  const t = useWords();
  const [hasFailed, setFailed] = useState(false);
  const doubts = [t("who-can-read-santa"), rememberedSanta.value && t("other-santa-is-lost")];
  return isRemembered() ? (
    <p class="faint">
      {t("santa-is-remembered")}{" "}
      <Button look="quiet" once onClick={stopRemembering}>
        {t("stop-remembering")}
      </Button>
    </p>
  ) : (
    <div class="note">
      <p role={hasFailed ? "alert" : undefined}>{hasFailed ? t("santa-not-remembered") : t("santa-ends-with-tab")}</p>
      <Button warning={doubts.filter(Boolean).join(" ")} onClick={() => setFailed(!rememberSanta())}>
        {t("remember-santa")}
      </Button>
    </div>
  );
}
