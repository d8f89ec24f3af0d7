// Drawing from a list: what was read, what to draw, and the result.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DrawKind, ListInput, Question, RealThrows } from "../../generated/protocol";
import { type Answer, useAnswer } from "../engine/useAnswer";
import type { Memory } from "../engine/useReply";
import { AnswerView } from "../report/AnswerView";
import { Button, Segments, Select, TextField, Tick } from "../ui/fields";
import { passing, useKept } from "../ui/kept";
import { Bench } from "../ui/layout";
import { key, LANGUAGES, useWords } from "../words";
import { Guide } from "./Guide";
import { EarlierDraws, Keep, nextNumber, record, resultOf } from "./history";
import { ListForm } from "./ListForm";
import { ToolField } from "./lessons";
import { Entries, isRead, PrizeFields, withoutListNotes } from "./parts";
import { type Draft, useList } from "./useList";

interface Settings {
  shape: "pick" | "shuffle" | "teams";
  winners: string;
  reserves: string;
  split: "team-count" | "team-size";
  teams: string;
  source: "system" | "seed" | "real";
  seed: string;
  with: string;
  optimal: boolean;
  bent: boolean;
}

const USUAL: Settings = {
  shape: "pick",
  winners: "1",
  reserves: "0",
  split: "team-count",
  teams: "2",
  source: "system",
  seed: "",
  with: "coin",
  optimal: false,
  bent: false,
};

/** A draw that was asked for. It stands only while its list and settings do. */
interface Drawn {
  draft: Draft;
  list: ListInput;
  settings: Settings;
  number: number;
  throws: string[];
}

const keptSettings = passing(USUAL);
const keptDrawn = passing<Drawn | undefined>(undefined);
const memory: Memory = {};

export function Pick(): JSX.Element {
  const t = useWords();
  const state = useList();
  const { list, draft } = state;
  const [settings, setSettings] = useKept(keptSettings);
  const [last, setDrawn] = useKept(keptDrawn);
  const drawn = last?.draft === draft && last.settings === settings ? last : undefined;

  const entries = useAnswer(list && { ask: settings.shape === "pick" ? "list" : "lines", ...list });
  const result = useAnswer(drawn && question(drawn), {
    languages: LANGUAGES,
    data: "csv",
    subject: drawn?.list,
    serial: drawn?.number,
    memory,
  });
  const dialogue = result.view?.dialogue;
  const outcome = result.state === "done" && result.answered && !dialogue?.ask ? resultOf(result.answered) : undefined;
  if (drawn && result.state === "done") record(drawn.number, outcome);

  // A seed would only give the same result again.
  const isSeeded = settings.source === "seed";
  const isReady = isRead(state, entries) && (!isSeeded || (settings.seed !== "" && !drawn));
  const draw = (): void =>
    list && setDrawn({ draft, list, settings, number: Math.max(nextNumber(), (last?.number ?? 0) + 1), throws: [] });
  const label =
    settings.source === "real"
      ? drawn
        ? key("start-again")
        : key("start-throwing")
      : drawn && !isSeeded
        ? key("draw-again")
        : key("draw-now");

  const top = useRef<HTMLDivElement>(null);
  const number = drawn?.number;
  useEffect(() => {
    const isLow = (top.current?.getBoundingClientRect().top ?? 0) > innerHeight / 2;
    if (number && isLow) top.current?.scrollIntoView();
  }, [number]);

  const form = (
    <>
      <ListForm state={state} />
      <SettingsForm settings={settings} set={(changes) => setSettings({ ...settings, ...changes })} />
    </>
  );
  return (
    <Bench form={form} how={key("how-pick")}>
      <div class="row start" ref={top}>
        <Button look="primary" disabled={!isReady} onClick={draw}>
          {t(label)}
        </Button>
        {!list && <span class="faint">{t("list-is-empty")}</span>}
      </div>
      {drawn && settings.source === "real" && (
        <Guide dialogue={dialogue} throws={drawn.throws} onChange={(throws) => setDrawn({ ...drawn, throws })} />
      )}
      {drawn && (
        <div class={settings.shape === "teams" ? "result" : "result ranked"}>
          <AnswerView answer={onShow(result, entries, settings.source === "real")} />
          {outcome && <Keep result={outcome} canPrint />}
        </div>
      )}
      <EarlierDraws current={drawn?.number} />
      <Entries state={state} entries={entries} silent={!!drawn} />
    </Bench>
  );
}

function question({ list, settings, throws }: Drawn): Question {
  const { shape, winners, reserves, split, teams, source, optimal } = settings;
  const kinds: Record<Settings["shape"], DrawKind> = {
    pick: { pick: { winners, reserves } },
    shuffle: "shuffle",
    teams: split === "team-count" ? { "team-count": teams } : { "team-size": teams },
  };
  const real: RealThrows = {
    with: settings.with,
    throws: throws.join(" "),
    optimal,
    bent: settings.bent && settings.with === "coin",
    dialogue: true,
  };
  return {
    ask: "draw",
    list,
    kind: kinds[shape],
    seed: source === "seed" ? settings.seed : undefined,
    real: source === "real" ? real : undefined,
  };
}

/** A draw without the last one's names while it is under way. */
function onShow(result: Answer, entries: Answer, isGuided: boolean): Answer {
  return result.state === "working" && !isGuided
    ? { ...result, view: undefined, refusal: undefined }
    : withoutListNotes(result, entries);
}

function SettingsForm({ settings, set }: { settings: Settings; set(changes: Partial<Settings>): void }): JSX.Element {
  const t = useWords();
  return (
    <>
      <Segments
        label={t("what-to-draw")}
        value={settings.shape}
        options={[
          ["pick", t("shape-pick")],
          ["shuffle", t("shape-order")],
          ["teams", t("shape-teams")],
        ]}
        onChange={(shape) => set({ shape })}
      />
      {settings.shape === "pick" && <PrizeFields prizes={settings} set={set} />}
      {settings.shape === "teams" && (
        <div class="pair wide-first">
          <Select
            label={t("split-by")}
            value={settings.split}
            options={[
              ["team-count", t("split-count")],
              ["team-size", t("split-size")],
            ]}
            onChange={(split) => set({ split })}
          />
          <TextField label={t("split-number")} whole value={settings.teams} onChange={(teams) => set({ teams })} />
        </div>
      )}
      <Select
        label={t("source")}
        value={settings.source}
        options={[
          ["system", t("source-system")],
          ["seed", t("source-seed")],
          ["real", t("source-real")],
        ]}
        onChange={(source) => set({ source })}
      />
      {settings.source === "seed" && (
        <TextField label={t("seed")} hint={t("seed-hint")} value={settings.seed} onChange={(seed) => set({ seed })} />
      )}
      {settings.source === "real" && (
        <>
          <ToolField value={settings.with} onChange={(tool) => set({ with: tool })} />
          <Tick label={t("use-optimal")} value={settings.optimal} onChange={(optimal) => set({ optimal })} />
          {settings.with === "coin" && (
            <Tick label={t("use-bent")} value={settings.bent} onChange={(bent) => set({ bent })} />
          )}
        </>
      )}
    </>
  );
}
