// The organiser's first step: fixing the draw.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Question, When } from "../../generated/protocol";
import { fingerprint } from "../bytes";
import { PrizeFields } from "../draw/settings";
import { type Answered, useAnswer } from "../engine/useAnswer";
import { Entries } from "../list/Entries";
import { ListForm } from "../list/ListForm";
import { useList } from "../list/useList";
import { AnswerView } from "../report/AnswerView";
import { Button, NumberField, Segments, TextField } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { Bench } from "../ui/layout";
import { type Key, key, LANGUAGES, useWords } from "../words";
import { announcement, made } from "./papers";
import { Steps } from "./Steps";

/** The day and the time are apart, since a browser hands over nothing of a joint field until it is complete. */
const USUAL = { title: "", winners: "1", reserves: "0", by: "time", day: "", time: "", round: "" };

type Settings = typeof USUAL;

const keptSettings = kept("announce", USUAL);

/** Whether the clocks skip or repeat a local time, for which a browser would choose without a word. */
function isInClockChange(time: string): boolean {
  const instant = new Date(time).getTime();
  const isShownAt = (at: number): boolean => at - 60_000 * new Date(at).getTimezoneOffset() === Date.parse(`${time}Z`);
  return !isShownAt(instant) || [30, 60].some((minutes) => isShownAt(instant + 60_000 * minutes));
}

/** When the draw is due, or what keeps that from being known. */
function when({ by, day, time, round }: Settings): When | Key {
  if (by === "round") return round.trim() ? { round } : key("time-is-empty");
  const seconds = Math.ceil(new Date(`${day}T${time}`).getTime() / 1000);
  if (!time) return day ? key("hour-is-empty") : key("time-is-empty");
  if (Number.isNaN(seconds)) return key("day-is-empty");
  return isInClockChange(`${day}T${time}`) ? key("time-is-unclear") : { at: { time: seconds } };
}

/** Takes the place of the last announcement, here and in the next step. */
function keep({ data, views }: Answered, form: string, isOwn: (code: string) => boolean): void {
  if (fingerprint(announcement.value?.bytes) === fingerprint(made.value?.bytes)) announcement.value = undefined;
  const notes = Object.entries(views).map(([language, view]) => [
    language,
    view.notes.filter((note) => isOwn(note.code)).map((note) => note.text),
  ]);
  made.value = { form, bytes: new TextEncoder().encode(data ?? ""), notes: Object.fromEntries(notes) };
}

export function Announce(): JSX.Element {
  const t = useWords();
  const state = useList("entries");
  const { list, entries } = state;
  const [settings, setSettings] = useKept(keptSettings);
  const last = made.value;
  const { title, winners } = settings;
  const due = when(settings);
  const question: Question | undefined =
    list && typeof due !== "string"
      ? { ask: "announce", list, title, winners, reserves: settings.reserves.trim() || "0", when: due }
      : undefined;
  const missing = state.lack ?? (typeof due === "string" ? due : undefined);

  // Each announcement has a salt of its own, so only the button makes one, and no edit takes it away.
  const form = fingerprint(question);
  const [pressed, setPressed] = useState<string>();
  const answer = useAnswer(pressed === form ? question : undefined, { languages: LANGUAGES, data: "file" });
  const reply = answer.state === "done" ? answer.answered : undefined;
  useLayoutEffect(() => {
    if (reply) keep(reply, form, (code) => !entries.view?.notes.some((note) => note.code === code));
    if (reply || pressed !== form) setPressed(undefined);
  }, [reply, form]);

  const fields = <SettingsForm settings={settings} set={(changes) => setSettings({ ...settings, ...changes })} />;
  return (
    <Bench list={<ListForm state={state} />} form={fields} how={key("how-announce")}>
      <div class="row start">
        <Button
          look={last ? undefined : "primary"}
          once
          disabled={!question || !state.isRead || last?.form === form}
          warning={last && !last.name ? t("unsaved-is-lost") : undefined}
          onClick={() => setPressed(form)}
        >
          {last ? t("announce-again") : t("announce-now")}
        </Button>
        {missing && <span class="faint">{t(missing)}</span>}
      </div>
      {pressed === form && <AnswerView answer={{ ...answer, view: undefined }} />}
      {last && last.form !== form && <p class="note">{t("announcement-is-older")}</p>}
      {last && !made.survivesReload && <p class="note">{t("file-not-kept")}</p>}
      {last && <Steps key={fingerprint(last.bytes)} of={last} />}
      <Entries state={state} />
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
        <div class="field">
          <div class="pair">
            <TextField label={t("draw-day")} type="date" value={settings.day} onChange={(day) => set({ day })} />
            <TextField label={t("draw-time")} type="time" value={settings.time} onChange={(time) => set({ time })} />
          </div>
          <small>{t("draw-time-hint")}</small>
        </div>
      ) : (
        <NumberField
          label={t("draw-round")}
          least={1}
          placeholder=""
          value={settings.round}
          onChange={(round) => set({ round })}
        />
      )}
    </>
  );
}
