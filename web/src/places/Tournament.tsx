// A knockout's sheet, or a league's fixtures.

import type { JSX } from "preact";
import { useList } from "../list/useList";
import type { Person } from "../people/matching";
import { ColumnMenu, isLost, numberOf, useColumns } from "../rules/columns";
import { NameRules, type RuleKind } from "../rules/NameRules";
import { inForce, useNamed } from "../rules/useNamed";
import { Segments, Tick } from "../ui/fields";
import { kept } from "../ui/kept";
import { key, useWords } from "../words";
import { RuledDraw } from "./RuledDraw";

const APART: RuleKind = { add: key("add-apart"), prompt: key("tap-not-first"), sentence: key("do-not-meet") };

interface Choices {
  form: "bracket" | "league";
  /** Each is a column, or empty. */
  rank: string;
  group: string;
  apart: string[][];
  highestFirst: boolean;
  twice: boolean;
}

const keptChoices = kept<Choices>("tournament", {
  form: "bracket",
  rank: "",
  group: "",
  apart: [],
  highestFirst: false,
  twice: false,
});
const keptPeople = kept<Person[]>("tournament-people", []);

function set(changes: Partial<Choices>): void {
  keptChoices.value = { ...keptChoices.value, ...changes };
}

export function Tournament(): JSX.Element {
  const t = useWords();
  const state = useList("people");
  const columns = useColumns(state);
  const { form, rank, group, apart, highestFirst, twice } = keptChoices.value;
  const isKnockout = form === "bracket";
  const { list, rules, isAway, isFresh, change } = useNamed<Pick<Choices, "apart">>(state, {
    rules: { apart },
    isNeeded: isKnockout && apart.length > 0,
    people: keptPeople,
    renamed: (old, rename) => ({ apart: old.apart.map((rule) => rule.map(rename)) }),
    save: set,
  });
  const ruled = {
    rank_column: numberOf(rank) || undefined,
    highest_first: !!rank && highestFirst,
    group_column: numberOf(group) || undefined,
    apart: inForce(rules.apart, isAway),
  };
  return (
    <RuledDraw
      state={state}
      asked={list && (isKnockout ? { ask: "bracket", list, ...ruled, odds: false } : { ask: "league", list, twice })}
      lack={isKnockout && [rank, group].some(isLost) ? key("column-is-lost") : undefined}
      isFresh={isFresh}
      how={key("how-tournament")}
    >
      <Segments
        label={t("tournament-form")}
        value={form}
        options={[
          ["bracket", t("form-knockout")],
          ["league", t("form-league")],
        ]}
        onChange={(next) => set({ form: next })}
      />
      {isKnockout ? (
        <>
          <ColumnMenu label={t("seeded-by")} columns={columns} value={rank} onChange={(next) => set({ rank: next })} />
          {rank && (
            <Tick label={t("highest-is-first")} value={highestFirst} onChange={(next) => set({ highestFirst: next })} />
          )}
          <ColumnMenu label={t("clubs-by")} columns={columns} value={group} onChange={(next) => set({ group: next })} />
          {columns.options([rank, group]).length === 0 && <p class="faint">{t("how-to-seed")}</p>}
          <NameRules
            list={state.list}
            kind={APART}
            rules={rules.apart}
            isAway={isAway}
            onChange={(next) => change({ apart: next })}
          />
        </>
      ) : (
        <Tick label={t("with-return-games")} value={twice} onChange={(next) => set({ twice: next })} />
      )}
    </RuledDraw>
  );
}
