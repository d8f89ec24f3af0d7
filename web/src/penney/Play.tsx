// A match against the computer. Each game is played by the library first, and then shown throw by throw.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Bout, Question } from "../../generated/protocol";
import { freshSeed } from "../bytes";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import { Button, Segments } from "../ui/fields";
import { Bench } from "../ui/layout";
import { prefersStillness } from "../ui/Trials";
import { key, useWords } from "../words";
import { GameFields } from "./game";
import type { GameProps } from "./Penney";
import { PatternField, Token } from "./tokens";

const PACE_MS = 320;
const LONGEST_GAME_MS = 4000;

export function Play({ route, game }: GameProps): JSX.Element {
  const t = useWords();
  const second = route.get("second") !== undefined;
  const [seed] = useState(freshSeed);
  const base: Question = { ask: "play", second, patterns: [], games: 0, ...game.fields };
  const opened = useAnswer(second ? { ...base, seed } : undefined);
  const opening = opened.state === "done" ? opened.view?.bout?.opening : undefined;
  const mine = second
    ? (game.patterns[0] ?? "").padEnd(3, game.letters.charAt(0)).slice(0, 3)
    : (game.patterns[0] ?? "");

  // A new pattern or a new game starts a new match, with throws of its own.
  const about = JSON.stringify([base, mine]);
  const [stored, setMatch] = useState({ about, seed, games: 0, isQuick: false });
  const match = stored.about === about ? stored : { about, seed, games: 0, isQuick: false };
  const question: Question = { ...base, patterns: [mine], opening, seed: match.seed, games: match.games };
  const answer = useAnswer(second && !opening ? undefined : question, { subject: about });
  const bout = answer.view?.bout ?? undefined;
  // A game is known by its question, so that the same one in another language is not played out again.
  const onTable = useRef({ game: "", isQuick: false });
  if (answer.state === "done") onTable.current = { game: JSON.stringify(question), isQuick: match.isQuick };
  const shown = useUnrolled(onTable.current.game, bout?.throws.length ?? 0, onTable.current.isQuick);
  const isOver = !bout || shown >= bout.throws.length;
  // The score stays as it was until the last throw, so as not to give the game away.
  const told = useRef(answer.view);
  if (isOver) told.current = answer.view;
  const play = (more: number): void =>
    setMatch({ about, seed: match.games > 0 ? match.seed : freshSeed(), games: match.games + more, isQuick: more > 1 });

  const form = (
    <>
      <Segments
        label={t("who-opens")}
        value={second ? "second" : "first"}
        options={[
          ["first", t("you-open")],
          ["second", t("computer-goes-first")],
        ]}
        onChange={(turn) => route.change({ second: turn === "second" })}
      />
      {second && <p class="note">{opened.view?.bout?.intro}</p>}
      <PatternField
        label={t("your-own-pattern")}
        pattern={mine}
        letters={game.letters}
        isFixedLength={second}
        onChange={(next) => route.change({ pattern: game.patterns.with(0, next) })}
      />
      <small>{t("tap-hint")}</small>
      <GameFields route={route} game={game} />
    </>
  );
  return (
    <Bench form={form} how={key("how-penney")}>
      {bout && (
        <>
          <h2>{bout.intro}</h2>
          <div class="row">
            <Button look="primary" onClick={() => play(1)}>
              {t("play-one")}
            </Button>
            {[100, 10_000].map((times) => (
              <Button key={times} onClick={() => play(times)}>
                {t("play-many", { times })}
              </Button>
            ))}
          </div>
          <Throws bout={bout} shown={shown} />
          <p class="verdict" role="status">
            {isOver && bout.verdict} <span class="unseen">{isOver && bout.running}</span>
          </p>
        </>
      )}
      <AnswerView answer={second && !opening ? opened : { ...answer, view: told.current }} silent={!answer.refusal} />
    </Bench>
  );
}

/** How many of a game's throws are on the table by now. */
function useUnrolled(game: string, count: number, isQuick: boolean): number {
  const [progress, setProgress] = useState({ game, shown: 0 });
  const shown = isQuick || prefersStillness() ? count : progress.game === game ? progress.shown : 0;
  useEffect(() => {
    if (shown >= count) return;
    const timer = setTimeout(() => setProgress({ game, shown: shown + 1 }), Math.min(PACE_MS, LONGEST_GAME_MS / count));
    return () => clearTimeout(timer);
  }, [game, shown, count]);
  return shown;
}

/** The throws so far, a line for each trick. */
function Throws({ bout, shown }: { bout: Bout; shown: number }): JSX.Element {
  const tricks: Bout["throws"][] = [[]];
  for (const one of bout.throws.slice(0, shown)) {
    tricks.at(-1)?.push(one);
    if (one.completes) tricks.push([]);
  }
  return (
    <div class="felt">
      {tricks.map((trick, i) => (
        <p class={tricks.length > 2 ? "tokens small" : "tokens"}>
          {i === 0 && bout.hidden > 0 && "…"}
          {trick.map(({ letter }) => (
            <Token letter={letter} />
          ))}
          <b>{bout.players[trick.at(-1)?.player ?? -1]}</b>
        </p>
      ))}
    </div>
  );
}
