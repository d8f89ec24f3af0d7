// Who may not give to whom.

import type { JSX } from "preact";
import type { SantaRules } from "../../generated/protocol";
import type { ListState } from "../list/useList";
import { ColumnMenu, numberOf, useColumns } from "../rules/columns";
import { Held, NameRules, type RuleKind } from "../rules/NameRules";
import { useRecords } from "../rules/useRecords";
import { FileButton, Tick } from "../ui/fields";
import { kept } from "../ui/kept";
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
}

export const keptChoices = kept<Choices>(
  "santa-rules",
  { group: "", apart: [], never: [], earlier: [], noSwaps: false, circle: false },
  { room: 1_000_000, isPrecious: ({ apart, never }) => apart.length + never.length > 0 },
);

export function santaRules({ group, apart, never, earlier, noSwaps, circle }: Choices): SantaRules {
  return {
    group_column: numberOf(group) || undefined,
    apart,
    never: never.map(([giver = "", receiver = ""]) => [giver, receiver]),
    earlier: earlier.map(({ pairs }) => pairs),
    no_swaps: noSwaps,
    circle,
  };
}

function set(changes: Partial<Choices>): void {
  keptChoices.value = { ...keptChoices.value, ...changes };
}

export function RulesForm({ state, choices }: { state: ListState; choices: Choices }): JSX.Element {
  const t = useWords();
  const columns = useColumns(state);
  const { open, problem } = useRecords("pairs", (reply, name) => {
    if (reply.kind !== "paired") return;
    // Each year's file has the same name, so only the same pairs make it the same file.
    const others = keptChoices.value.earlier.filter(
      ({ pairs }) => JSON.stringify(pairs) !== JSON.stringify(reply.pairs),
    );
    set({ earlier: [...others, { name, pairs: reply.pairs }] });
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
        <NameRules list={state.list} kind={HOUSEHOLD} rules={choices.apart} onChange={(apart) => set({ apart })} />
        <NameRules list={state.list} kind={NEVER} rules={choices.never} onChange={(never) => set({ never })} />
        <div class="name-rules">
          {choices.earlier.map((file) => (
            <Held
              text={t("pairs-not-repeated", { count: file.pairs.length, file: file.name })}
              onRemove={() => set({ earlier: choices.earlier.filter((one) => one !== file) })}
            />
          ))}
          <FileButton label={t("open-earlier-pairs")} look="quiet" onFile={open} />
          {problem}
        </div>
      </div>
      <Tick label={t("no-swaps")} value={choices.noSwaps} onChange={(noSwaps) => set({ noSwaps })} />
      <Tick label={t("one-circle")} value={choices.circle} onChange={(circle) => set({ circle })} />
    </>
  );
}
