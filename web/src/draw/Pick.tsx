// Drawing from a list: what was read, what to draw, and the result.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadCsv } from "../bytes";
import type { List, Question } from "../engine/protocol";
import { type Answer, useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { inert } from "../report/ChartView";
import { Action } from "../ui/Action";
import { Button, Segments, Select, TextField, Tick } from "../ui/fields";
import { Bench } from "../ui/layout";
import { LANGUAGES, useWords } from "../words";
import { Guide } from "./Guide";
import { ListForm } from "./ListForm";
import { ToolField } from "./lessons";
import { useList } from "./useList";

const USUAL = {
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

type Settings = typeof USUAL;

/** A draw that was asked for. It stands only while its list and settings do. */
interface Drawn {
  list?: List;
  settings: Settings;
  number: number;
  throws: string[];
}

/** Settings are still there after a look at another tab. */
let lastSettings = USUAL;

export function Pick(): JSX.Element {
  const t = useWords();
  const state = useList();
  const { list } = state;
  const [settings, setSettings] = useState(lastSettings);
  const [last, setDrawn] = useState<Drawn>();
  lastSettings = settings;
  const drawn = last?.list === list && last?.settings === settings ? last : undefined;

  const entries = useAnswer(list && { question: { ask: "list" }, list });
  const result = useAnswer(drawn && { question: question(drawn), list, languages: LANGUAGES, data: "csv" });
  const isReady =
    entries.state === "done" && !entries.view?.error && (settings.source !== "seed" || settings.seed !== "");
  const draw = (): void => setDrawn({ list, settings, number: (last?.number ?? 0) + 1, throws: [] });
  const dialogue = result.view?.dialogue;
  const label =
    settings.source === "real" ? (drawn ? "start-again" : "start-throwing") : drawn ? "draw-again" : "draw-now";

  const form = (
    <>
      <ListForm state={state} />
      <SettingsForm settings={settings} set={(changes) => setSettings({ ...settings, ...changes })} />
    </>
  );
  return (
    <Bench form={form} how="how-pick">
      <div class="row">
        <Button look="primary" disabled={!isReady} onClick={draw}>
          {t(label)}
        </Button>
        {!list && <span class="faint">{t("list-is-empty")}</span>}
      </div>
      {drawn && settings.source === "real" && (
        <Guide dialogue={dialogue} throws={drawn.throws} onChange={(throws) => setDrawn({ ...drawn, throws })} />
      )}
      {drawn && (result.state !== "working" || settings.source === "real" || !result.reply) && (
        <div class="result">
          <AnswerView answer={result} />
          {result.view?.report && !dialogue?.ask && <Keep result={result} />}
        </div>
      )}
      <div class="entries">
        <AnswerView answer={entries} silent={!!drawn} />
      </div>
    </Bench>
  );
}

function question({ settings, number, throws }: Drawn): Question {
  const { shape, winners, reserves, source, optimal } = settings;
  const kinds: Record<string, unknown> = {
    pick: { pick: { winners, reserves } },
    teams: { [settings.split]: settings.teams },
  };
  const real = {
    with: settings.with,
    throws: throws.join(" "),
    optimal,
    bent: settings.bent && settings.with === "coin",
    dialogue: true,
  };
  return {
    ask: "draw",
    number,
    kind: kinds[shape] ?? shape,
    seed: source === "seed" ? settings.seed : undefined,
    real: source === "real" ? real : undefined,
  };
}

function Keep({ result }: { result: Answer }): JSX.Element {
  const t = useWords();
  const text = (): string =>
    (result.view?.report?.blocks ?? [])
      .flatMap((block) => (block.kind === "names" ? block.content : []))
      .map(({ heading, names }) => [heading, ...names.map(inert)].join("\n"))
      .join("\n\n");
  return (
    <div class="actions">
      <Action label={t("copy-result")} run={() => navigator.clipboard.writeText(text())} />
      <Action label={t("save-csv")} run={() => downloadCsv("tirada-draw.csv", result.reply?.data ?? "")} />
      <Button look="quiet" onClick={() => print()}>
        {t("print")}
      </Button>
    </div>
  );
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
      {settings.shape === "pick" && (
        <div class="pair">
          <TextField
            label={t("how-many-winners")}
            whole
            value={settings.winners}
            onChange={(winners) => set({ winners })}
          />
          <TextField
            label={t("how-many-reserves")}
            whole
            value={settings.reserves}
            onChange={(reserves) => set({ reserves })}
          />
        </div>
      )}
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
