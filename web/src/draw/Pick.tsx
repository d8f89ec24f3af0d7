// Drawing from a list: what was read, what to draw, and the result.

import type { JSX } from "preact";
import { Entries } from "../list/Entries";
import { ListForm } from "../list/ListForm";
import { useList } from "../list/useList";
import { address } from "../route";
import { useTeamNames } from "../rules/TeamRules";
import { Odds, TRIAL_SEED, TrialView, useTrial } from "../rules/trial";
import { inForce } from "../rules/useNamed";
import { DrawShow } from "../show/DrawShow";
import { Bench } from "../ui/layout";
import { key, useWords } from "../words";
import { ByComputer } from "./ByComputer";
import { changeSettings, hasRules, keptSettings, lack, question, type Settings, SettingsForm } from "./settings";
import { Throwing, ThrowsAside } from "./Throwing";

export function Pick(): JSX.Element {
  const t = useWords();
  const chosen = keptSettings.value;
  const state = useList(chosen.shape === "pick" ? "entries" : chosen.shape === "teams" ? "people" : "lines");
  const named = useTeamNames(state, chosen, chosen.shape === "teams", changeSettings);
  const { list, rules, isAway, isFresh } = named;
  const settings = {
    ...chosen,
    earlier: rules.earlier,
    apart: inForce(rules.apart, isAway),
    together: inForce(rules.together, isAway),
  };
  const tried: Settings = { ...settings, source: "seed", seed: TRIAL_SEED };
  const ruled = list && hasRules(settings) && !state.lack && !lack(tried) ? question(list, tried) : undefined;
  const trial = useTrial(ruled);
  const form = <SettingsForm state={state} settings={settings} named={named} trial={<TrialView trial={trial} />} />;
  return (
    <Bench list={<ListForm state={state} showsCells />} form={form} how={key("how-pick")}>
      <ThrowsAside list={list} settings={settings} />
      {settings.source === "real" ? (
        <Throwing state={state} settings={settings} />
      ) : (
        <ByComputer
          state={state}
          asked={list && question(list, settings)}
          lack={lack(settings) ?? trial.lack}
          isFresh={isFresh}
          isSeeded={settings.source === "seed"}
          isRanked={settings.shape !== "teams"}
          canShow
          advice={
            settings.shape === "pick" &&
            !state.draft.choices.weight_column && (
              <p class="faint on-screen">
                {t("draws-may-repeat")} <a href={address("turns")}>{t("use-turns")}</a>
              </p>
            )
          }
        />
      )}
      {ruled && !trial.lack && <Odds question={{ ...ruled, ask: "arrangements" }} />}
      <Entries state={state} onlyNotes={settings.shape === "pick" && !!settings.per} />
      <DrawShow />
    </Bench>
  );
}
