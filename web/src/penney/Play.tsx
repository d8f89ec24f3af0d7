// A match, against the computer or between two people: who plays, and with which patterns.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { freshSeed } from "../bytes";
import { payloadOf } from "../engine/payload";
import { type Answer, useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import type { Changes, Route } from "../route";
import { Segments } from "../ui/fields";
import { type BySubject, kept, useKeptFor } from "../ui/kept";
import { Bench } from "../ui/layout";
import { key, useWords } from "../words";
import { type Game, GameFields } from "./game";
import { type Pattern, readPattern, unusedPattern, writePattern } from "./letters";
import { Match } from "./Match";
import type { GameProps } from "./Penney";
import { PatternField } from "./tokens";

const MODES = {
  first: { opponent: "computer", second: false },
  second: { opponent: "computer", second: true },
  two: { opponent: "person", second: false },
} satisfies Record<string, Changes>;

type Mode = keyof typeof MODES;

/** The computer keeps to its opening for each game and length, however the player answers. */
const openings = kept<BySubject<string>>("penney-openings", []);

/** A link that names no opponent plays the computer, as it always has. */
function modeOf(route: Route): Mode {
  return route.get("second") !== undefined ? "second" : route.get("opponent") === "person" ? "two" : "first";
}

/** Whoever comes from another tab with a second pattern of their own means to play it. */
export function arrivalAtPlay(route: Route, game: Game): Changes {
  return game.given > 1 && modeOf(route) === "first" && !route.get("opponent") ? MODES.two : {};
}

/** Until there is an opening, `asked` is the search for it. */
function useOpening(game: Game, inMind: Pattern, isWanted: boolean): { opening?: string; asked: Answer } {
  const [opening, setOpening] = useKeptFor(openings, [game.fields, inMind.length]);
  const [seed] = useState(freshSeed);
  const in_mind = writePattern(inMind, game.alphabet);
  const asked = useAnswer(
    isWanted && !opening
      ? { ask: "play", second: true, patterns: [], games: 0, in_mind, seed, ...game.fields }
      : undefined,
  );
  const found = asked.state === "done" ? payloadOf(asked.view, "bout")?.opening : undefined;
  useEffect(() => {
    if (found) setOpening(found);
  }, [found]);
  return { opening: isWanted ? opening : undefined, asked };
}

export function Play({ route, game }: GameProps): JSX.Element {
  const t = useWords();
  const { alphabet, fields } = game;
  const mode = modeOf(route);
  const [first = [], second = []] = game.patterns;
  const { opening, asked } = useOpening(game, first, mode === "second");
  const theirs = opening === undefined ? undefined : readPattern(opening, alphabet);
  const isTaken = theirs?.join() === first.join();
  // An example gives way to the computer. A pattern that the player chose does not.
  const mine = isTaken && game.given === 0 ? unusedPattern([first], first.length, alphabet) : first;
  const mustChange = isTaken && game.given > 0;
  const patterns = (mode === "two" ? [first, second] : [mine]).map((one) => writePattern(one, alphabet));
  const field = (at: number, label: string, pattern: Pattern): JSX.Element => (
    <PatternField
      label={label}
      pattern={pattern}
      alphabet={alphabet}
      onChange={(next) => route.change({ ...game.withPattern(at, next, patterns.length), ...MODES[mode] })}
    />
  );

  const form = (
    <>
      <Segments
        label={t("who-opens")}
        value={mode}
        options={[
          ["first", t("you-open")],
          ["second", t("computer-goes-first")],
          ["two", t("two-people")],
        ]}
        onChange={(next) => route.change(MODES[next])}
      />
      {theirs && <PatternField label={t("computers-pattern")} pattern={theirs} alphabet={alphabet} />}
      {field(0, mode === "two" ? t("player-number", { number: 1 }) : t("your-own-pattern"), mine)}
      {mode === "two" && field(1, t("player-number", { number: 2 }), second)}
      {mode === "first" && game.given > 1 && !route.get("opponent") && <small>{t("second-pattern-waits")}</small>}
      {mode === "first" && game.given === 0 && <small>{t("tap-hint")}</small>}
    </>
  );
  return (
    <div class="playing">
      <Bench form={form} settings={<GameFields route={route} game={game} />} how={key("how-penney")}>
        {mustChange ? (
          <p class="note" role="status">
            {t("pattern-is-taken")}
          </p>
        ) : mode === "second" && !opening ? (
          <AnswerView answer={asked} />
        ) : (
          <Match terms={{ ...fields, patterns, second: mode === "second", opening }} isUsual={alphabet.isUsual} />
        )}
      </Bench>
    </div>
  );
}
