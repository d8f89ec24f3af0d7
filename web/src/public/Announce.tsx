// The organiser's first step: fixing the draw, saving its file, and then posting its text.

import type { JSX } from "preact";
import type { ListInput, Question, When } from "../../generated/protocol";
import { ListForm } from "../draw/ListForm";
import { Entries, isRead, PrizeFields, withoutListNotes } from "../draw/parts";
import { type Draft, useList } from "../draw/useList";
import { type Answered, useAnswer } from "../engine/useAnswer";
import type { Memory } from "../engine/useReply";
import { AnswerView } from "../report/AnswerView";
import { Blocks } from "../report/Blocks";
import { address } from "../route";
import { Button, Segments, TextField } from "../ui/fields";
import { kept, passing, useKept } from "../ui/kept";
import { Bench } from "../ui/layout";
import { type Key, key, LANGUAGES, useLanguage, useWords } from "../words";
import { announcement, save } from "./papers";

const USUAL = { title: "", winners: "1", reserves: "0", by: "time", time: "", round: "" };

type Settings = typeof USUAL;

/** Each announcement has a salt of its own, so only the button makes one, and no edit takes it away. */
interface Asked {
  draft: Draft;
  settings: Settings;
  question: Question;
  number: number;
}

const keptSettings = kept("announce", USUAL);
const keptAsked = passing<Asked | undefined>(undefined);
/** The last announcement that was not refused. */
const made = passing<{ asked: Asked; reply: Answered } | undefined>(undefined);
const keptSaved = passing<Answered | undefined>(undefined);
const memory: Memory = {};

function when({ by, time, round }: Settings): When | undefined {
  if (by === "round") return round.trim() ? { round } : undefined;
  const seconds = Math.ceil(new Date(time).getTime() / 1000);
  return Number.isNaN(seconds) ? undefined : { at: { time: seconds } };
}

/** Whether the clocks skip or repeat a local time, for which a browser would choose without a word. */
function isInClockChange(time: string): boolean {
  const instant = new Date(time).getTime();
  const isShownAt = (at: number): boolean => at - 60_000 * new Date(at).getTimezoneOffset() === Date.parse(`${time}Z`);
  return !isShownAt(instant) || [30, 60].some((minutes) => isShownAt(instant + 60_000 * minutes));
}

/** What keeps the form from being announced. */
function lack(settings: Settings, list?: ListInput): Key | undefined {
  if (!list) return key("list-is-empty");
  if (!when(settings)) return key("time-is-empty");
  return settings.by === "time" && isInClockChange(settings.time) ? key("time-is-unclear") : undefined;
}

export function Announce(): JSX.Element {
  const t = useWords();
  const language = useLanguage();
  const state = useList();
  const { list, draft } = state;
  const [settings, setSettings] = useKept(keptSettings);
  const [asked, setAsked] = useKept(keptAsked);
  const [saved, setSaved] = useKept(keptSaved);
  const entries = useAnswer(list && { ask: "list", ...list });
  const answer = useAnswer(asked?.question, { languages: LANGUAGES, data: "file", serial: asked?.number, memory });
  if (asked && answer.state === "done" && answer.answered) made.value = { asked, reply: answer.answered };
  const reply = made.value?.reply;
  const view = reply?.views[language];
  const awaited = view?.awaited;
  const isOfForm = (one?: Asked): boolean => one?.draft === draft && one.settings === settings;
  const isCurrent = isOfForm(made.value?.asked);
  const shown = isOfForm(asked) && !isCurrent ? { ...answer, view: undefined } : undefined;
  const missing = lack(settings, list);
  const announce = (): void => {
    const { title, winners, reserves } = settings;
    const due = when(settings);
    if (!list || !due) return;
    const question: Question = { ask: "announce", list, title, winners, reserves, when: due };
    setAsked({ draft, settings, question, number: (asked?.number ?? 0) + 1 });
  };

  const form = (
    <>
      <ListForm state={state} />
      <SettingsForm settings={settings} set={(changes) => setSettings({ ...settings, ...changes })} />
    </>
  );
  return (
    <Bench form={form} how={key("how-announce")}>
      <div class="row start">
        <Button
          look={awaited ? undefined : "primary"}
          disabled={!!missing || !isRead(state, entries) || isCurrent}
          onClick={announce}
        >
          {awaited ? t("announce-again") : t("announce-now")}
        </Button>
        {missing && <span class="faint">{t(missing)}</span>}
      </div>
      {shown && <AnswerView answer={shown} />}
      {awaited && !isCurrent && <p class="note">{t("announcement-is-older")}</p>}
      {view && (
        <AnswerView
          answer={withoutListNotes({ ...answer, state: "done", view, refusal: undefined }, entries)}
          only={["notes"]}
        />
      )}
      {awaited && reply && (
        <ol class="steps">
          <li>
            <h2>{t("step-save")}</h2>
            <p>{t("step-save-why")}</p>
            <Button
              look={saved === reply ? undefined : "primary"}
              onClick={() => {
                save(reply, t("announcement-file-name", { tag: awaited.commitment.slice(0, 8) }), announcement);
                setSaved(reply);
              }}
            >
              {t("save-announcement")}
            </Button>
          </li>
          <li>
            <h2>{t("step-post")}</h2>
            <p>{saved === reply ? t("step-post-why") : t("step-post-later")}</p>
            {saved === reply && <Blocks blocks={view?.report.blocks ?? []} />}
          </li>
          <li>
            <h2>{t("step-wait")}</h2>
            <p>
              {t("step-wait-why", { time: awaited.time })} <a href={address("reveal")}>{t("step-reveal")}</a>
            </p>
          </li>
        </ol>
      )}
      <Entries state={state} entries={entries} silent={!!asked} />
    </Bench>
  );
}

function SettingsForm({ settings, set }: { settings: Settings; set(changes: Partial<Settings>): void }): JSX.Element {
  const t = useWords();
  return (
    <>
      <TextField label={t("draw-title")} value={settings.title} onChange={(title) => set({ title })} />
      <PrizeFields prizes={settings} set={set} />
      <Segments
        label={t("drawn-at")}
        value={settings.by}
        options={[
          ["time", t("at-a-time")],
          ["round", t("at-a-round")],
        ]}
        onChange={(by) => set({ by })}
      />
      {settings.by === "time" ? (
        <TextField
          label={t("draw-time")}
          hint={t("draw-time-hint")}
          type="datetime-local"
          value={settings.time}
          onChange={(time) => set({ time })}
        />
      ) : (
        <TextField label={t("draw-round")} whole value={settings.round} onChange={(round) => set({ round })} />
      )}
    </>
  );
}
