// The condition and the view, which every question about rolls has.

import type { JSX } from "preact";
import type { ConditionInput, Showing } from "../../generated/protocol";

import type { Answer } from "../engine/useAnswer";
import type { Changes, Route } from "../route";
import { Segments, Select, TextField } from "../ui/fields";
import { key, useWords } from "../words";

const CONDITIONS = {
  exactly: key("is-exactly"),
  "at-least": key("is-at-least"),
  "at-most": key("is-at-most"),
  "more-than": key("is-more-than"),
  "less-than": key("is-less-than"),
  between: key("is-between"),
} as const;

type Kind = keyof typeof CONDITIONS;
const KINDS = Object.keys(CONDITIONS) as Kind[];

export interface Condition {
  kind?: Kind;
  targets: string[];
}

export function readCondition(route: Route): Condition {
  const kind = KINDS.find((one) => route.get(one) !== undefined);
  return { kind, targets: kind ? route.all(kind) : [] };
}

export function conditionChanges({ kind, targets }: Condition): Changes {
  return Object.fromEntries(KINDS.map((one) => [one, one === kind ? targets : undefined]));
}

const ASKED: Record<Kind, (low: string, high: string) => ConditionInput> = {
  exactly: (target) => ({ exactly: target }),
  "at-least": (target) => ({ "at-least": target }),
  "at-most": (target) => ({ "at-most": target }),
  "more-than": (target) => ({ "more-than": target }),
  "less-than": (target) => ({ "less-than": target }),
  between: (low, high) => ({ between: [low, high] }),
};

/** The condition and the view as a question has them. Until its targets are typed there is no condition. */
export function showing({ kind, targets }: Condition, view: string): Showing {
  const [low = "", high = ""] = targets;
  const isTyped = (text: string): boolean => !/^\s*[-−]?\s*$|\d[.,/]\s*$/.test(text);
  const isWhole = kind && isTyped(low) && (kind !== "between" || isTyped(high));
  return { condition: isWhole ? ASKED[kind](low, high) : undefined, view, summary: false };
}

export function ConditionFields(props: { condition: Condition; onChange(condition: Condition): void }): JSX.Element {
  const t = useWords();
  const { kind, targets } = props.condition;
  const [low = "", high = ""] = targets;
  const set = (next: Kind | undefined, first: string, second: string): void =>
    props.onChange({ kind: next, targets: next === "between" ? [first, second] : [first] });
  const problem = (text: string): string | undefined =>
    /^\s*[-+−]?[\d.,/]*\s*$/.test(text) ? undefined : t("target-wanted");
  return (
    <div class="pair wide-first">
      <Select
        label={t("condition")}
        value={kind ?? ""}
        options={[["", t("is-anything")], ...KINDS.map((one) => [one, t(CONDITIONS[one])] as const)]}
        onChange={(next) => set(next || undefined, low, high)}
      />
      {kind && (
        <TextField
          label={kind === "between" ? t("target-low") : t("target")}
          value={low}
          problem={problem(low)}
          onChange={(text) => set(kind, text, high)}
        />
      )}
      {kind === "between" && (
        <TextField
          label={t("target-high")}
          value={high}
          problem={problem(high)}
          onChange={(text) => set(kind, low, text)}
        />
      )}
    </div>
  );
}

interface ViewProps {
  view: string;
  answer: Answer;
  onChange(view: string | undefined): void;
}

/** It is left out while the answer has no chart of totals, since it would do nothing. */
export function ViewField(props: ViewProps): JSX.Element | null {
  const t = useWords();
  const blocks = props.answer.view?.report.blocks;
  if (blocks && !blocks.some((block) => block.role === "chart" && block.kind === "chart" && block.content.ordered))
    return null;
  return (
    <Segments
      label={t("chart-shows")}
      value={props.view}
      options={[
        ["exact", t("shows-exact")],
        ["at-least", t("shows-at-least")],
        ["at-most", t("shows-at-most")],
      ]}
      onChange={(view) => props.onChange(view === "exact" ? undefined : view)}
    />
  );
}
