// Throwing many times, and watching the counts settle on the exact chances.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Simulation } from "../../generated/protocol";
import { freshSeed } from "../bytes";
import { useWords } from "../words";
import { Button } from "./fields";
import { type BySubject, kept, useKeptFor } from "./kept";
import { prefersStillness } from "./motion";

const BATCHES = [1, 100, 10_000];
const FRAME_MS = 70;

interface Run {
  seed: string;
  wanted: number;
  /** The run that was cleared to make way for this one, until it has tries of its own. */
  cleared?: Run;
}

const runs = kept<BySubject<Run>>("trials", []);

export interface Trials {
  /** To be added to the question. */
  fields: Simulation;
  times: number;
  wanted: number;
  add(times: number): void;
  /** Shows some more of the tries that are wanted. */
  advance(): void;
  clear(): void;
  restore?(): void;
}

/** The tries share one seed, so each batch adds to those before it. Each `subject` has its own. */
export function useTrials(subject: unknown): Trials {
  const [{ seed, wanted, cleared } = { seed: "", wanted: 0 }, setRun] = useKeptFor(runs, subject);
  const [shown, setShown] = useState({ seed: "", times: 0 });
  const times = shown.seed === seed ? Math.min(shown.times, wanted) : wanted;
  const next = Math.ceil(times * 1.35) + 1;
  return {
    fields: times > 0 ? { simulate: String(times), seed } : {},
    times,
    wanted,
    add(more) {
      const run = { seed: seed || freshSeed(), wanted: wanted + more };
      setRun(run);
      setShown({ seed: run.seed, times: prefersStillness() ? run.wanted : Math.min(next, run.wanted) });
    },
    advance: () => setShown({ seed, times: Math.min(next, wanted) }),
    clear: () => setRun({ seed: "", wanted: 0, cleared: { seed, wanted } }),
    restore: cleared && (() => setRun(cleared)),
  };
}

/** `isReady` says that the tries so far are on screen, so that more may follow. */
export function TrialButtons(props: { label: string; trials: Trials; isReady: boolean }): JSX.Element {
  const t = useWords();
  const { trials, isReady } = props;
  useEffect(() => {
    if (!isReady || trials.times === trials.wanted) return;
    const timer = setTimeout(trials.advance, FRAME_MS);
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
      {trials.times > 0 && <span class="faint">{t("tries-so-far", { times: trials.times })}</span>}
      {(trials.times > 0 || trials.restore) && (
        <Button look="quiet" once onClick={trials.restore ?? trials.clear}>
          {trials.restore ? t("undo") : t("clear")}
        </Button>
      )}
    </fieldset>
  );
}
