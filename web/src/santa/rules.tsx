// Who may not give to whom, and what else the envelopes hold.

import type { JSX } from "preact";
import type { SantaRules } from "../../generated/protocol";
import type { ListState } from "../list/useList";
import type { Person } from "../people/matching";
import { ColumnMenu, ColumnTicks, numberOf, useColumns } from "../rules/columns";
import { Held, NameRules, type RuleKind } from "../rules/NameRules";
import { inForce, type Named, useNamed } from "../rules/useNamed";
import { useRecords } from "../rules/useRecords";
import { FileButton, TextArea, Tick } from "../ui/fields";
import { kept, useKept } from "../ui/kept";
import { key, useWords } from "../words";

const HOUSEHOLD: RuleKind = {
  add: key("add-household"),
  prompt: key("tap-household"),
  sentence: key("do-not-exchange"),
};
const NEVER: RuleKind = {
  add: key("add-never"),
  prompt: key("tap-never"),
  sentence: key("does-not-give"),
  isPair: true,
};

interface Choices {
  /** A column, or empty. */
  group: string;
  apart: string[][];
  never: string[][];
  earlier: { name: string; pairs: [string, string][] }[];
  noSwaps: boolean;
  circle: boolean;
  /** For every envelope, and the columns of the receiver that go in each. */
  message: string;
  wishes: string[];
}

const keptChoices = kept<Choices>(
  "santa-rules",
  { group: "", apart: [], never: [], earlier: [], noSwaps: false, circle: false, message: "", wishes: [] },
  { room: 1_000_000, isPrecious: ({ apart, never }) => apart.length + never.length > 0 },
);

const keptPeople = kept<Person[]>("santa-people", []);

export function useChoices(state: ListState): Named<Choices> {
  const [rules, save] = useKept(keptChoices);
  const isNeeded = rules.apart.length + rules.never.length + rules.earlier.length > 0;
  return useNamed(state, { rules, isNeeded, people: keptPeople, renamed, save });
}

function renamed(choices: Choices, rename: (name: string) => string): Choices {
  return {
    ...choices,
    apart: choices.apart.map((rule) => rule.map(rename)),
    never: choices.never.map((rule) => rule.map(rename)),
    earlier: choices.earlier.map(({ name, pairs }) => ({
      name,
      pairs: pairs.map(([giver, receiver]) => [rename(giver), rename(receiver)]),
    })),
  };
}

export function santaRules({ rules, isAway }: Named<Choices>): SantaRules {
  const { group, apart, never, earlier, noSwaps, circle } = rules;
  return {
    group_column: numberOf(group) || undefined,
    apart: inForce(apart, isAway),
    never: inForce(never, isAway).map(([giver = "", receiver = ""]) => [giver, receiver]),
    earlier: earlier.map(({ pairs }) => pairs),
    no_swaps: noSwaps,
    circle,
  };
}

function set(changes: Partial<Choices>): void {
  keptChoices.value = { ...keptChoices.value, ...changes };
}

export function RulesForm({ state, named }: { state: ListState; named: Named<Choices> }): JSX.Element {
  const t = useWords();
  const { rules: choices, isAway, change } = named;
  const columns = useColumns(state);
  const { open, problem } = useRecords("pairs", (reply, name) => {
    if (reply.kind !== "paired") return;
    // Each year's file has the same name, so only the same pairs make it the same file.
    const others = choices.earlier.filter(({ pairs }) => JSON.stringify(pairs) !== JSON.stringify(reply.pairs));
    change({ earlier: [...others, { name, pairs: reply.pairs }] });
  });
  return (
    <>
      <ColumnMenu
        label={t("households-by")}
        columns={columns}
        value={choices.group}
        onChange={(group) => set({ group })}
      />
      <div>
        <NameRules
          list={state.list}
          kind={HOUSEHOLD}
          rules={choices.apart}
          isAway={isAway}
          onChange={(apart) => change({ apart })}
        />
        <NameRules
          list={state.list}
          kind={NEVER}
          rules={choices.never}
          isAway={isAway}
          onChange={(never) => change({ never })}
        />
        <div class="name-rules">
          {choices.earlier.map((file) => (
            <Held
              text={t("pairs-not-repeated", { count: file.pairs.length, file: file.name })}
              onRemove={() => change({ earlier: choices.earlier.filter((one) => one !== file) })}
            />
          ))}
          <FileButton label={t("open-earlier-pairs")} look="quiet" onFile={open} />
          {problem}
        </div>
      </div>
      <Tick label={t("no-swaps")} value={choices.noSwaps} onChange={(noSwaps) => set({ noSwaps })} />
      <Tick label={t("one-circle")} value={choices.circle} onChange={(circle) => set({ circle })} />
      <ColumnTicks
        label={t("wishes-from")}
        columns={columns}
        chosen={choices.wishes}
        onChange={(wishes) => set({ wishes })}
      />
      <TextArea
        label={t("santa-message")}
        placeholder={t("santa-message-example")}
        rows={2}
        value={choices.message}
        onChange={(message) => set({ message })}
      />
    </>
  );
}
