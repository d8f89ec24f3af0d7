// The rules of teams: columns to spread or balance, and people to keep apart or together.

import type { JSX } from "preact";
import type { TeamRules } from "../../generated/protocol";
import type { ListState } from "../list/useList";
import type { Person } from "../people/matching";
import { TextField } from "../ui/fields";
import { kept } from "../ui/kept";
import { key, useWords } from "../words";
import { ColumnMenu, ColumnTicks, numberOf, useColumns } from "./columns";
import { type EarlierFile, EarlierFiles } from "./EarlierFiles";
import { NameRules, type RuleKind } from "./NameRules";
import { type Named, useNamed } from "./useNamed";

const APART: RuleKind = { add: key("add-apart"), prompt: key("tap-apart"), sentence: key("are-apart") };
const TOGETHER: RuleKind = { add: key("add-together"), prompt: key("tap-together"), sentence: key("are-together") };

export interface TeamNames {
  apart: string[][];
  together: string[][];
  earlier: EarlierFile[];
}

export interface TeamChoices extends TeamNames {
  spread: string[];
  balance: string;
  within: string;
}

/** Teams with no rules have none to give, and are drawn as they always were. */
export function teamRules({ spread, apart, together, earlier, balance, within }: TeamChoices): TeamRules | undefined {
  if (spread.length + apart.length + together.length + earlier.length === 0 && !balance) return undefined;
  return {
    spread_columns: spread.map(numberOf),
    apart,
    together,
    earlier: earlier.length > 0 ? earlier.map(({ rows }) => rows) : undefined,
    balance: balance ? [numberOf(balance), within] : undefined,
  };
}

const keptPeople = kept<Person[]>("team-people", []);

/** The list is followed only while teams are what is drawn. */
export function useTeamNames(
  state: ListState,
  { apart, together, earlier }: TeamNames,
  isOfTeams: boolean,
  save: (rules: TeamNames) => void,
): Named<TeamNames> {
  return useNamed(state, {
    rules: { apart, together, earlier },
    isNeeded: isOfTeams && apart.length + together.length + earlier.length > 0,
    people: keptPeople,
    renamed: (rules, rename) => ({
      apart: rules.apart.map((rule) => rule.map(rename)),
      together: rules.together.map((rule) => rule.map(rename)),
      earlier: rules.earlier.map(({ name, rows }) => ({ name, rows: rows.map((team) => team.map(rename)) })),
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
  return (
    <>
      <ColumnTicks
        label={t("spread-by")}
        columns={columns}
        chosen={choices.spread}
        onChange={(spread) => set({ spread })}
      />
      <ColumnMenu
        label={t("balance-by")}
        columns={columns}
        value={choices.balance}
        onChange={(balance) => set({ balance })}
      />
      {choices.balance && (
        <TextField
          label={t("within")}
          placeholder={t("least-possible")}
          value={choices.within}
          onChange={(within) => set({ within })}
        />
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
        <EarlierFiles
          want="teams"
          files={named.rules.earlier}
          isAlike={([header]) => !!header?.startsWith("team,")}
          onChange={(earlier) => named.change({ earlier })}
        />
      </div>
    </>
  );
}
