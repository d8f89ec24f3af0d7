import type { ComponentChildren, JSX } from "preact";
import type { Question } from "../../generated/protocol";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import type { Route } from "../route";
import { Button, NumberField, Segments, Tick } from "../ui/fields";
import { Bench, Tabs } from "../ui/layout";
import { TrialButtons, useTrials } from "../ui/Trials";
import { useUndo } from "../ui/undo";
import { key, useWords } from "../words";
import { type Game, GameFields, readGame } from "./game";
import { type Pattern, unusedPattern, writePattern } from "./letters";
import { arrivalAtPlay, Play } from "./Play";
import { PatternField } from "./tokens";

const MOST_PLAYERS = 8;

/** The patterns whose pairs are all shown. */
const MOST_IN_A_MAP = 64;

export interface GameProps {
  route: Route;
  game: Game;
}

const TOOLS = [
  { path: "penney/odds", name: key("tab-odds"), View: Odds },
  { path: "penney/reply", name: key("tab-reply"), View: Reply },
  { path: "penney/opening", name: key("tab-opening"), View: Opening },
  { path: "penney/table", name: key("tab-table"), View: Table },
  { path: "penney/play", name: key("tab-play"), View: Play },
];

export const PENNEY_PATHS = TOOLS.map((tool) => tool.path);

export function Penney({ route }: { route: Route }): JSX.Element {
  const t = useWords();
  const View = TOOLS.find((tool) => tool.path === route.path)?.View ?? Odds;
  const game = readGame(route);
  const tabs = TOOLS.map(({ path, name }) => ({
    href: route.beside(path, path === "penney/play" && path !== route.path ? arrivalAtPlay(route, game) : {}),
    label: t(name),
    current: path === route.path,
  }));
  return (
    <>
      <Tabs label={t("part-penney")} tabs={tabs} />
      <View route={route} game={game} />
    </>
  );
}

function Odds({ route, game }: GameProps): JSX.Element {
  const t = useWords();
  const undo = useUndo(route);
  const { alphabet } = game;
  const written = (some: Pattern[]): string[] => some.map((one) => writePattern(one, alphabet));
  const patterns = written(game.patterns);
  const explain = route.get("explain") !== undefined;
  const subject = [patterns, game.fields];
  const trials = useTrials(subject);
  const question: Question = { ask: "odds", patterns, explain, ...game.fields, ...trials.fields };
  const answer = useAnswer(question, { subject });
  const set = (next: Pattern[]): void => route.change({ pattern: written(next) });
  const remove = (at: number): void => {
    undo.mark();
    set(game.patterns.toSpliced(at, 1));
  };
  const add = (): void =>
    set([...game.patterns, unusedPattern(game.patterns, game.patterns[0]?.length || 1, alphabet)]);
  const form = (
    <>
      {game.patterns.map((pattern, i) => (
        <PatternField
          label={t("player-number", { number: i + 1 })}
          pattern={pattern}
          alphabet={alphabet}
          onChange={(next) => route.change(game.withPattern(i, next, 2))}
          onRemove={patterns.length > 2 ? () => remove(i) : undefined}
        />
      ))}
      <small>{t("tap-hint")}</small>
      <div class="row tools">
        {game.kind !== "cards" && patterns.length < MOST_PLAYERS && (
          <Button look="quiet" once onClick={add}>
            {t("add-player")}
          </Button>
        )}
        {undo.buttons}
      </div>
      <GameFields route={route} game={game} />
      <Tick label={t("explain-conway")} value={explain} onChange={(next) => route.change({ explain: next })} />
    </>
  );
  return (
    <Bench form={form} how={key("how-penney")}>
      <AnswerView
        answer={answer}
        question={question}
        withChart={<TrialButtons label={t("play-it")} trials={trials} isReady={answer.state === "done"} />}
      />
    </Bench>
  );
}

/** A question of strategy, whose form is `children` above the game's own fields. */
function Search(props: GameProps & { question: Question; children: ComponentChildren }): JSX.Element {
  const { route, game, question, children } = props;
  const form = (
    <>
      {children}
      <GameFields route={route} game={game} />
    </>
  );
  return (
    <Bench form={form} how={key("how-penney")}>
      <AnswerView answer={useAnswer(question)} question={question} />
    </Bench>
  );
}

function Reply({ route, game }: GameProps): JSX.Element {
  const t = useWords();
  const [pattern = []] = game.patterns;
  return (
    <Search
      route={route}
      game={game}
      question={{ ask: "reply", pattern: writePattern(pattern, game.alphabet), ...game.fields }}
    >
      <PatternField
        label={t("their-opening")}
        pattern={pattern}
        alphabet={game.alphabet}
        onChange={(next) => route.change(game.withPattern(0, next, 1))}
      />
      <small>{t("tap-hint")}</small>
    </Search>
  );
}

function Opening({ route, game }: GameProps): JSX.Element {
  const t = useWords();
  const length = route.get("length") ?? "3";
  return (
    <Search route={route} game={game} question={{ ask: "opening", length, ...game.fields }}>
      <NumberField
        label={t("pattern-length")}
        least={1}
        value={length}
        onChange={(next) => route.change({ length: next })}
      />
    </Search>
  );
}

function Table({ route, game }: GameProps): JSX.Element {
  const t = useWords();
  const length = route.get("length") ?? (game.alphabet.isUsual ? "3" : "2");
  const lengths = [...new Set(["2", "3", "4", "5", "6", length])];
  const searched = game.alphabet.isUsual ? 2 : game.alphabet.letters.length;
  return (
    <Search
      route={route}
      game={game}
      question={{ ask: "table", length, matrix: searched ** Number(length) <= MOST_IN_A_MAP, ...game.fields }}
    >
      <Segments
        label={t("pattern-length")}
        value={length}
        options={lengths.map((one) => [one, one])}
        onChange={(next) => route.change({ length: next })}
      />
    </Search>
  );
}
