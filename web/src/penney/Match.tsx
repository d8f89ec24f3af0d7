// The games of a match. Each is played by the library first, and then shown throw by throw.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Bout, PlayQuestion, View } from "../../generated/protocol";
import { fingerprint, freshSeed } from "../bytes";
import { payloadOf } from "../engine/payload";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { Button } from "../ui/fields";
import { type BySubject, kept, useKeptFor } from "../ui/kept";
import { prefersStillness } from "../ui/motion";
import { useWords } from "../words";
import { Token } from "./tokens";

const PACE_MS = 320;
const LONGEST_GAME_MS = 4000;

/** The seed and the number of games give every throw of a match again. */
interface Score {
  seed: string;
  games: number;
}

const UNPLAYED: Score = { seed: "unplayed", games: 0 };

/** Each pair of patterns has a match of its own, which is there again when they are. */
const scores = kept<BySubject<Score>>("penney-matches", []);

interface Props {
  terms: Omit<PlayQuestion, "games" | "seed">;
  isUsual: boolean;
}

export function Match({ terms, isUsual }: Props): JSX.Element {
  const t = useWords();
  const about = fingerprint(terms);
  const [score = UNPLAYED, setScore] = useKeptFor(scores, terms);
  // Games count only once they are played, so a batch that is refused or cancelled leaves the score as it was.
  const [pressed, setPressed] = useState<Score & { about: string; isSingle: boolean }>();
  const wanted = pressed?.about === about ? pressed : undefined;
  const { seed, games } = wanted ?? score;
  const answer = useAnswer({ ask: "play", ...terms, seed, games }, { subject: about });
  const isPlayed = answer.state === "done" && !!answer.view;
  useLayoutEffect(() => {
    if (isPlayed && wanted) setScore({ seed, games });
  }, [isPlayed, wanted]);
  useEffect(() => setPressed(undefined), [about]);

  const latest = useRef<{ about: string; game: string; view?: View; isSingle?: boolean }>({ about, game: "" });
  if (isPlayed) latest.current = { about, game: `${seed} ${games}`, view: answer.view, isSingle: wanted?.isSingle };
  const { view, game, isSingle } = latest.current;
  const bout = latest.current.about === about || answer.state === "working" ? payloadOf(view, "bout") : undefined;
  const shown = useUnrolled(game, bout?.throws.length ?? 0, !!isSingle);
  const isOver = shown >= (bout?.throws.length ?? 0);
  // The score stays as it was until the last throw, so as not to give the game away.
  const told = useRef(view);
  if (isOver) told.current = view;

  const table = useRef<HTMLDivElement>(null);
  const play = (more: number): void => {
    const next = { seed: score.games > 0 ? score.seed : freshSeed(), games: score.games + more };
    setPressed({ ...next, about, isSingle: more === 1 });
    if (answer.state !== "done") answer.retry();
    table.current?.scrollIntoView({ block: "nearest" });
  };
  const restart = (): void => {
    setPressed(undefined);
    setScore(UNPLAYED);
  };
  const isBusy = !isOver || (answer.state === "working" && !!wanted);
  return (
    <>
      {bout && (
        <div class="table" ref={table}>
          <div class="row start">
            <Button look="primary" once disabled={isBusy} onClick={() => play(1)}>
              {t("play-one")}
            </Button>
            <span class="tally">{payloadOf(told.current, "bout")?.tally}</span>
          </div>
          <Throws bout={bout} shown={shown} isUsual={isUsual} />
          <p class="verdict" role="status">
            {isOver && bout.verdict} <span class="unseen">{isOver && bout.running}</span>
          </p>
        </div>
      )}
      {bout && (
        <>
          <p>
            {bout.intro} <span class="faint">{bout.setting}</span>
          </p>
          <div class="row">
            {[100, 10_000].map((times) => (
              <Button key={times} once disabled={isBusy} onClick={() => play(times)}>
                {t("play-many", { times })}
              </Button>
            ))}
            {score.games > 0 && (
              <Button look="quiet" warning={t("match-is-lost", { games: score.games })} onClick={restart}>
                {t("new-match")}
              </Button>
            )}
          </div>
        </>
      )}
      <AnswerView answer={{ ...answer, view: bout ? told.current : undefined }} silent={!answer.refusal} />
    </>
  );
}

/** How many of a game's throws are on the table by now. */
function useUnrolled(game: string, count: number, isWatched: boolean): number {
  const [progress, setProgress] = useState({ game, shown: 0 });
  const shown = !isWatched || prefersStillness() ? count : progress.game === game ? progress.shown : 0;
  useEffect(() => {
    if (shown >= count) return;
    // A screen draws no more often than this, so a long game shows several throws at a time.
    const pace = Math.min(PACE_MS, Math.max(40, LONGEST_GAME_MS / count));
    const more = Math.max(1, Math.round((count * pace) / LONGEST_GAME_MS));
    const timer = setTimeout(() => setProgress({ game, shown: shown + more }), pace);
    return () => clearTimeout(timer);
  }, [game, shown, count]);
  return shown;
}

/** The throws so far, each trick with whoever took it. The latest stay in sight. */
function Throws({ bout, shown, isUsual }: { bout: Bout; shown: number; isUsual: boolean }): JSX.Element {
  const t = useWords();
  const felt = useRef<HTMLElement>(null);
  useLayoutEffect(() => felt.current?.scrollTo(0, felt.current.scrollHeight), [shown, bout]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <section ref={felt} class="felt tokens small" aria-label={t("throws")} tabIndex={0}>
      {bout.hidden > 0 && "…"}
      {bout.throws.slice(0, shown).map(({ letter, player }) => (
        <>
          <Token letter={letter} isPlain={!isUsual} />
          {player !== null && <b>{bout.names[player]}</b>}
        </>
      ))}
    </section>
  );
}
