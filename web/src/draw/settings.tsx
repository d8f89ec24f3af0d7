// What to draw from a list, and with what.

import type { JSX } from "preact";
import type { DrawKind, DrawQuestion, ListInput } from "../../generated/protocol";
import type { ListState } from "../list/useList";
import { ColumnMenu, isLost, numberOf, useColumns } from "../rules/columns";
import { type TeamChoices, type TeamNames, TeamRulesForm, teamRules } from "../rules/TeamRules";
import type { Named } from "../rules/useNamed";
import { isWhole, NumberField, Segments, Select, TextArea, TextField, Tick } from "../ui/fields";
import { kept } from "../ui/kept";
import { type Key, key, useWords } from "../words";
import { ToolField } from "./lessons";

interface Prizes {
  winners: string;
  reserves: string;
}

export interface Settings extends Prizes, TeamChoices {
  shape: "pick" | "shuffle" | "teams";
  /** Whether the winners are as many as the `prizes`, which are one a line. */
  hasPrizes: boolean;
  prizes: string;
  /** Each is a column, or empty. */
  per: string;
  tiers: string;
  highestFirst: boolean;
  split: "team-count" | "team-size" | "team-min-size";
  teams: string;
  source: "system" | "seed" | "real";
  seed: string;
  with: string;
  optimal: boolean;
  bent: boolean;
}

export const USUAL_SETTINGS: Settings = {
  shape: "pick",
  winners: "1",
  reserves: "0",
  hasPrizes: false,
  prizes: "",
  per: "",
  tiers: "",
  highestFirst: false,
  split: "team-count",
  teams: "2",
  spread: [],
  apart: [],
  together: [],
  earlier: [],
  balance: "",
  within: "",
  source: "system",
  seed: "",
  with: "coin",
  optimal: false,
  bent: false,
};

export const keptSettings = kept("pick", USUAL_SETTINGS);

export function changeSettings(changes: Partial<Settings>): void {
  keptSettings.value = { ...keptSettings.value, ...changes };
}

function prizesOf({ shape, hasPrizes, prizes }: Settings): string[] | undefined {
  return shape === "pick" && hasPrizes ? prizes.split("\n").filter((line) => line.trim()) : undefined;
}

export function hasRules(settings: Settings): boolean {
  return settings.shape === "teams" && !!teamRules(settings);
}

/** It holds only the settings that count, so that two draws are the same one just when their questions are. */
export function question(list: ListInput, settings: Settings, throws: string[] = []): { ask: "draw" } & DrawQuestion {
  const { shape, split, teams, source, optimal } = settings;
  const prizes = prizesOf(settings);
  const winners = prizes ? String(prizes.length) : settings.winners;
  const splits: Record<Settings["split"], DrawKind> = {
    "team-count": { "team-count": teams },
    "team-size": { "team-size": teams },
    "team-min-size": { "team-min-size": teams },
  };
  const kinds: Record<Settings["shape"], DrawKind> = {
    pick: { pick: { winners, reserves: settings.reserves.trim() || "0" } },
    shuffle: "shuffle",
    teams: splits[split],
  };
  const tiers = (shape === "shuffle" && numberOf(settings.tiers)) || undefined;
  const bent = settings.bent && settings.with === "coin";
  return {
    ask: "draw",
    list,
    kind: kinds[shape],
    seed: source === "seed" ? settings.seed : undefined,
    real:
      source === "real" ? { with: settings.with, throws: throws.join(" "), optimal, bent, dialogue: true } : undefined,
    prizes,
    per: (shape === "pick" && numberOf(settings.per)) || undefined,
    tier_column: tiers,
    highest_first: (!!tiers && settings.highestFirst) || undefined,
    rules: shape === "teams" ? teamRules(settings) : undefined,
  };
}

/** Why nothing can be drawn with them. */
export function lack(settings: Settings): Key | undefined {
  const { shape, source } = settings;
  const prizes = prizesOf(settings);
  if (prizes?.length === 0) return key("prizes-are-empty");
  const columns = { pick: [settings.per], shuffle: [settings.tiers], teams: [...settings.spread, settings.balance] }[
    shape
  ];
  if (columns.some(isLost)) return key("column-is-lost");
  if (source === "real" && (hasRules(settings) || (shape === "pick" && settings.per)))
    return key("rules-need-computer");
  const hasSlip =
    (shape === "pick" && !((prizes || isWhole(settings.winners, 1)) && isWhole(settings.reserves.trim() || "0", 0))) ||
    (shape === "teams" && !isWhole(settings.teams, 1)) ||
    (source === "real" && settings.with !== "coin" && !isWhole(settings.with.slice(1), 2));
  if (hasSlip) return key("number-is-wrong");
  return source === "seed" && settings.seed === "" ? key("seed-is-empty") : undefined;
}

interface PrizeProps {
  prizes: Prizes;
  set(changes: Partial<Prizes>): void;
  /** Something else says how many winners there are. */
  onlyReserves?: boolean;
}

export function PrizeFields({ prizes, set, onlyReserves }: PrizeProps): JSX.Element {
  const t = useWords();
  return (
    <div class="pair">
      {!onlyReserves && (
        <NumberField
          label={t("how-many-winners")}
          least={1}
          value={prizes.winners}
          onChange={(winners) => set({ winners })}
        />
      )}
      <NumberField
        label={t("how-many-reserves")}
        least={0}
        placeholder="0"
        value={prizes.reserves}
        onChange={(reserves) => set({ reserves })}
      />
    </div>
  );
}

function GroupMenu({ state, per }: { state: ListState; per: string }): JSX.Element {
  const t = useWords();
  const columns = useColumns(state);
  return (
    <ColumnMenu
      label={t("winners-per")}
      columns={columns}
      value={per}
      onChange={(next) => changeSettings({ per: next })}
    />
  );
}

function TierMenu({ state, settings }: { state: ListState; settings: Settings }): JSX.Element {
  const t = useWords();
  return (
    <>
      <ColumnMenu
        label={settings.highestFirst && settings.tiers ? t("points-by") : t("tiers-by")}
        columns={useColumns(state)}
        value={settings.tiers}
        onChange={(tiers) => changeSettings({ tiers })}
      />
      {settings.tiers && (
        <Tick
          label={t("highest-first")}
          value={settings.highestFirst}
          onChange={(highestFirst) => changeSettings({ highestFirst })}
        />
      )}
    </>
  );
}

/** A space at either end gives another result and cannot be seen, so it is pointed out. */
function SeedField({ seed }: { seed: string }): JSX.Element {
  const t = useWords();
  const marked = seed.replace(/^\s+|\s+$/g, (spaces) => "␣".repeat(spaces.length));
  const hint = marked === seed ? t("seed-hint") : t("seed-has-space", { seed: marked });
  return <TextField label={t("seed")} hint={hint} value={seed} onChange={(next) => changeSettings({ seed: next })} />;
}

/** `trial` says whether the rules of teams can be kept. */
export function SettingsForm(props: {
  state: ListState;
  settings: Settings;
  named: Named<TeamNames>;
  trial: JSX.Element;
}): JSX.Element {
  const { state, settings, named, trial } = props;
  const set = changeSettings;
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
        <>
          <PrizeFields prizes={settings} set={set} onlyReserves={settings.hasPrizes} />
          <Tick label={t("name-prizes")} value={settings.hasPrizes} onChange={(hasPrizes) => set({ hasPrizes })} />
          {settings.hasPrizes && (
            <TextArea
              label={t("prizes-label")}
              rows={3}
              value={settings.prizes}
              onChange={(prizes) => set({ prizes })}
            />
          )}
          <GroupMenu state={state} per={settings.per} />
        </>
      )}
      {settings.shape === "shuffle" && <TierMenu state={state} settings={settings} />}
      {settings.shape === "teams" && (
        <div class="pair wide-first">
          <Select
            label={t("split-by")}
            value={settings.split}
            options={[
              ["team-count", t("split-count")],
              ["team-size", t("split-size")],
              ["team-min-size", t("split-min-size")],
            ]}
            onChange={(split) => set({ split })}
          />
          <NumberField
            label={t("split-number")}
            least={1}
            value={settings.teams}
            onChange={(teams) => set({ teams })}
          />
        </div>
      )}
      {settings.shape === "teams" && <TeamRulesForm state={state} named={named} choices={settings} set={set} />}
      {trial}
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
      {settings.source === "seed" && <SeedField seed={settings.seed} />}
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
