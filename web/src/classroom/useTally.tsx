// Real throws, tapped in one by one. The address has the counts, so a link shows them. The tab keeps them too, with
// their history, for each set of outcomes, so that trying another die loses none.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Question } from "../../generated/protocol";
import { payloadOf } from "../engine/payload";
import { useAnswer } from "../engine/useAnswer";
import type { Route } from "../route";
import { Button, isWhole } from "../ui/fields";
import { type BySubject, kept, useKeptFor } from "../ui/kept";
import { useWords } from "../words";

/** The changes that can be undone. */
const MOST_STEPS = 2000;

interface Tally {
  counts: string[];
  /** For each change, the latest last: the places that it changed, each with its count before. */
  steps: [place: number, count: string][][];
}

const tallies = kept<BySubject<Tally>>("tallies", [], { room: 600_000, isPrecious: (all) => all.length > 0 });

interface Counting {
  /** For the question. It is empty until there are throws. */
  observed?: string[];
  pad?: JSX.Element;
}

export function useTally(route: Route, asked: Extract<Question, { ask: "dice" }>, isOn: boolean): Counting {
  const t = useWords();
  const { rolls, set, depth } = asked;
  const naming: Question = {
    ask: "dice",
    rolls,
    set,
    depth,
    explain: false,
    summary: true,
    accuracy: "quick",
    observed: [],
  };
  const outcomes = payloadOf(useAnswer(isOn && rolls.length > 0 ? naming : undefined).view, "outcomes") ?? [];
  // The words of the outcomes change with the language, and their number does not.
  const [stored, store] = useKeptFor(tallies, [route.get("example") ?? rolls, outcomes.length]);
  const linked = route.all("observed");
  const isLinked = linked.length === outcomes.length;
  const counts = isLinked ? linked : (stored?.counts ?? outcomes.map(() => "0"));
  // After a change of die the address has the counts of the one before, which a link must not carry.
  useEffect(() => {
    if (!isOn || outcomes.length === 0) return;
    if (isLinked && !stored) store({ counts, steps: [] });
    if (!isLinked && (stored || linked.length > 0)) route.change({ observed: counts });
  }, [isOn, isLinked, outcomes.length]);
  if (!isOn) return {};

  const steps = stored?.counts.join() === counts.join() ? stored.steps : [];
  const keep = (next: Tally): void => {
    store(next);
    route.change({ observed: next.counts });
  };
  const change = (next: string[]): void => {
    const step = counts.flatMap((count, place): Tally["steps"][0] => (count === next[place] ? [] : [[place, count]]));
    keep({ counts: next, steps: [...steps.slice(1 - MOST_STEPS), step] });
  };
  const undo = (): void => {
    const before = new Map(steps.at(-1));
    keep({ counts: counts.map((count, place) => before.get(place) ?? count), steps: steps.slice(0, -1) });
  };
  const typed = counts.map((count) => count.trim() || "0");
  const hasThrows = typed.some((count) => Number(count) !== 0);
  const [last, ...others] = steps.at(-1) ?? [];

  const pad = outcomes.length > 0 && (
    <fieldset class="throw-pad">
      <legend>{t("tap-throws")}</legend>
      <div>
        {outcomes.map((outcome, place) => {
          const count = typed[place] ?? "0";
          return (
            <div key={place}>
              <Button
                label={t("count-a-throw", { outcome })}
                disabled={!isWhole(count, 0)}
                onClick={() => change(counts.with(place, String(Number(count) + 1)))}
              >
                {outcome}
              </Button>
              <input
                type="text"
                inputMode="numeric"
                autocomplete="off"
                aria-label={t("count-of", { outcome })}
                aria-invalid={!isWhole(count, 0)}
                value={counts[place]}
                onFocus={({ currentTarget }) => currentTarget.select()}
                onInput={({ currentTarget }) => change(counts.with(place, currentTarget.value))}
              />
            </div>
          );
        })}
      </div>
      <p class="row tools">
        <Button look="quiet" disabled={steps.length === 0} onClick={undo}>
          {last && others.length === 0 ? t("undo-throw-of", { outcome: outcomes[last[0]] ?? "" }) : t("undo-throws")}
        </Button>
        <Button look="quiet" once disabled={!hasThrows} onClick={() => change(counts.map(() => "0"))}>
          {t("clear-throws")}
        </Button>
      </p>
    </fieldset>
  );
  return { observed: hasThrows ? typed : [], pad: pad || undefined };
}
