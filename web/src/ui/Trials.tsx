// Throwing many times, and watching the counts settle on the exact chances.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Simulation } from "../../generated/protocol";
import { freshSeed } from "../bytes";
import { useWords } from "../words";
import { Button } from "./fields";

const BATCHES = [1, 100, 10_000];
const FRAME_MS = 70;

export interface Trials {
  /** To be added to the question. */
  fields: Simulation;
  times: number;
  wanted: number;
  add(times: number): void;
  clear(): void;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The tries share one seed, so each batch adds to those before it. They start again when `subject` changes. */
export function useTrials(subject: unknown): Trials {
  const about = JSON.stringify(subject);
  const none = { about, seed: "", times: 0, wanted: 0 };
  const [stored, setRun] = useState(none);
  const run = stored.about === about ? stored : none;
  return {
    fields: run.times > 0 ? { simulate: String(run.times), seed: run.seed } : {},
    times: run.times,
    wanted: run.wanted,
    add(more) {
      const wanted = run.wanted + more;
      const times = prefersStillness() ? wanted : Math.min(wanted, Math.ceil(run.times * 1.35) + 1);
      setRun({ about, seed: run.seed || freshSeed(), times, wanted });
    },
    clear: () => setRun(none),
  };
}

/** `isReady` says that the tries so far are on screen, so that more may follow. */
export function TrialButtons(props: { label: string; trials: Trials; isReady: boolean }): JSX.Element {
  const t = useWords();
  const { trials, isReady } = props;
  useEffect(() => {
    if (!isReady || trials.times === trials.wanted) return;
    const timer = setTimeout(() => trials.add(0), FRAME_MS);
    return () => clearTimeout(timer);
  }, [trials, isReady]);
  return (
    <fieldset class="trials">
      <legend>{props.label}</legend>
      {BATCHES.map((times) => (
        <Button key={times} onClick={() => trials.add(times)}>
          {t("times", { times })}
        </Button>
      ))}
      {trials.times > 0 && (
        <>
          <span class="faint">{t("tries-so-far", { times: trials.times })}</span>
          <Button look="quiet" onClick={trials.clear}>
            {t("clear")}
          </Button>
        </>
      )}
    </fieldset>
  );
}
