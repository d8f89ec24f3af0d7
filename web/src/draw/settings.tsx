// What to draw from a list, and with what.

import type { JSX } from "preact";
import type { DrawKind, ListInput, Question } from "../../generated/protocol";
import { isWhole, NumberField, Segments, Select, TextField, Tick } from "../ui/fields";
import { kept } from "../ui/kept";
import { type Key, key, useWords } from "../words";
import { ToolField } from "./lessons";

interface Prizes {
  winners: string;
  reserves: string;
}

export interface Settings extends Prizes {
  shape: "pick" | "shuffle" | "teams";
  split: "team-count" | "team-size";
  teams: string;
  source: "system" | "seed" | "real";
  seed: string;
  with: string;
  optimal: boolean;
  bent: boolean;
}

export const keptSettings = kept<Settings>("pick", {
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
});

/** It holds only the settings that count, so that two draws are the same one just when their questions are. */
export function question(list: ListInput, settings: Settings, throws: string[] = []): Question {
  const { shape, winners, split, teams, source, optimal } = settings;
  const kinds: Record<Settings["shape"], DrawKind> = {
    pick: { pick: { winners, reserves: settings.reserves.trim() || "0" } },
    shuffle: "shuffle",
    teams: split === "team-count" ? { "team-count": teams } : { "team-size": teams },
  };
  const bent = settings.bent && settings.with === "coin";
  return {
    ask: "draw",
    list,
    kind: kinds[shape],
    seed: source === "seed" ? settings.seed : undefined,
    real:
      source === "real" ? { with: settings.with, throws: throws.join(" "), optimal, bent, dialogue: true } : undefined,
  };
}

/** Why nothing can be drawn with them. */
export function lack(settings: Settings): Key | undefined {
  const { shape, source } = settings;
  const hasSlip =
    (shape === "pick" && !(isWhole(settings.winners, 1) && isWhole(settings.reserves.trim() || "0", 0))) ||
    (shape === "teams" && !isWhole(settings.teams, 1)) ||
    (source === "real" && settings.with !== "coin" && !isWhole(settings.with.slice(1), 2));
  if (hasSlip) return key("number-is-wrong");
  return source === "seed" && settings.seed === "" ? key("seed-is-empty") : undefined;
}

export function PrizeFields({ prizes, set }: { prizes: Prizes; set(changes: Partial<Prizes>): void }): JSX.Element {
  const t = useWords();
  return (
    <div class="pair">
      <NumberField
        label={t("how-many-winners")}
        least={1}
        value={prizes.winners}
        onChange={(winners) => set({ winners })}
      />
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

export function SettingsForm({ settings }: { settings: Settings }): JSX.Element {
  const set = (changes: Partial<Settings>): void => {
    keptSettings.value = { ...settings, ...changes };
  };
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
          <NumberField
            label={t("split-number")}
            least={1}
            value={settings.teams}
            onChange={(teams) => set({ teams })}
          />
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
