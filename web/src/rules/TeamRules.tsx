// The rules of teams: columns to spread or balance, and people to keep apart or together.

import type { JSX } from "preact";
import type { TeamRules } from "../../generated/protocol";
import type { ListState } from "../list/useList";
import type { Person } from "../people/matching";
import { TextField, Tick } from "../ui/fields";
import { kept } from "../ui/kept";
import { key, useWords } from "../words";
import { ColumnMenu, numberOf, useColumns, useFollowing } from "./columns";
import { NameRules, type RuleKind } from "./NameRules";
import { type Named, useNamed } from "./useNamed";

const APART: RuleKind = { add: key("add-apart"), prompt: key("tap-apart"), sentence: key("are-apart") };
const TOGETHER: RuleKind = { add: key("add-together"), prompt: key("tap-together"), sentence: key("are-together") };

export interface TeamNames {
  apart: string[][];
  together: string[][];
}

export interface TeamChoices extends TeamNames {
  spread: string[];
  balance: string;
  within: string;
}

/** Teams with no rules have none to give, and are drawn as they always were. */
export function teamRules({ spread, apart, together, balance, within }: TeamChoices): TeamRules | undefined {
  if (spread.length + apart.length + together.length === 0 && !balance) return undefined;
  return {
    spread_columns: spread.map(numberOf),
    apart,
    together,
    balance: balance ? [numberOf(balance), within] : undefined,
  };
}

const keptPeople = kept<Person[]>("team-people", []);

/** The list is followed only while teams are what is drawn. */
export function useTeamNames(
  state: ListState,
  { apart, together }: TeamNames,
  isOfTeams: boolean,
  save: (rules: TeamNames) => void,
): Named<TeamNames> {
  return useNamed(state, {
    rules: { apart, together },
    isNeeded: isOfTeams && apart.length + together.length > 0,
    people: keptPeople,
    renamed: (rules, rename) => ({
      apart: rules.apart.map((rule) => rule.map(rename)),
      together: rules.together.map((rule) => rule.map(rename)),
    }),
    save,
  });
}

interface Props {
  state: ListState;
  named: Named<TeamNames>;
  choices: TeamChoices;
  set(changes: Partial<TeamChoices>): void;
}

export function TeamRulesForm({ state, named, choices, set }: Props): JSX.Element {
  const t = useWords();
  const columns = useColumns(state);
  useFollowing(columns, choices.spread, (spread) => set({ spread }));
  const options = columns.options(choices.spread);
  const tick = (column: string, isSpread: boolean): void => {
    if (isSpread) columns.take(column);
    set({ spread: isSpread ? [...choices.spread, column] : choices.spread.filter((one) => one !== column) });
  };
  return (
    <>
      {options.length > 0 && (
        <fieldset class="field">
          <legend>{t("spread-by")}</legend>
          <div class="row ticks">
            {options.map(([column, label]) => (
              <Tick
                key={column}
                label={label}
                value={choices.spread.includes(column)}
                onChange={(is) => tick(column, is)}
              />
            ))}
          </div>
        </fieldset>
      )}
      <ColumnMenu
        label={t("balance-by")}
        columns={columns}
        value={choices.balance}
        onChange={(balance) => set({ balance })}
      />
      {choices.balance && (
        <TextField label={t("within")} value={choices.within} onChange={(within) => set({ within })} />
      )}
      <div>
        <NameRules
          list={state.list}
          kind={APART}
          rules={named.rules.apart}
          isAway={named.isAway}
          onChange={(apart) => named.change({ apart })}
        />
        <NameRules
          list={state.list}
          kind={TOGETHER}
          rules={named.rules.together}
          isAway={named.isAway}
          onChange={(together) => named.change({ together })}
        />
      </div>
    </>
  );
}
