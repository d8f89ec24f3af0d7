import type { ComponentChildren, JSX } from "preact";
import type { Question } from "../../generated/protocol";
import { useAnswer } from "../engine/useAnswer";
import { AnswerView } from "../report/AnswerView";
import type { Route } from "../route";
import { Button, Segments, TextField, Tick } from "../ui/fields";
import { Bench, Tabs } from "../ui/layout";
import { TrialButtons, useTrials } from "../ui/Trials";
import { key, useWords } from "../words";
import { type Game, GameFields, readGame } from "./game";
import { Play } from "./Play";
import { PatternField } from "./tokens";

const MOST_PLAYERS = 8;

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
  const tabs = TOOLS.map(({ path, name }) => ({
    href: route.beside(path),
    label: t(name),
    current: path === route.path,
  }));
  return (
    <>
      <Tabs label={t("part-penney")} tabs={tabs} />
      <View route={route} game={readGame(route)} />
    </>
  );
}

function Odds({ route, game }: GameProps): JSX.Element {
  const t = useWords();
  const { patterns, letters } = game;
  const explain = route.get("explain") !== undefined;
  const subject = [patterns, game.fields];
  const trials = useTrials(subject);
  const question: Question = { ask: "odds", patterns, explain, ...game.fields, ...trials.fields };
  const answer = useAnswer(question, { subject });
  const set = (pattern: string[]): void => route.change({ pattern });
  const form = (
    <>
      {patterns.map((pattern, i) => (
        <PatternField
          label={t("player-number", { number: i + 1 })}
          pattern={pattern}
          letters={letters}
          onChange={(next) => set(patterns.with(i, next))}
          onRemove={patterns.length > 2 ? () => set(patterns.toSpliced(i, 1)) : undefined}
        />
      ))}
      <small>{t("tap-hint")}</small>
      {game.kind !== "cards" && patterns.length < MOST_PLAYERS && (
        <Button look="quiet" onClick={() => set([...patterns, letters.charAt(1).repeat(3)])}>
          {t("add-player")}
        </Button>
      )}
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
  const [pattern = ""] = game.patterns;
  return (
    <Search route={route} game={game} question={{ ask: "reply", pattern, ...game.fields }}>
      <PatternField
        label={t("their-opening")}
        pattern={pattern}
        letters={game.letters}
        onChange={(next) => route.change({ pattern: game.patterns.with(0, next) })}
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
      <TextField label={t("pattern-length")} whole value={length} onChange={(next) => route.change({ length: next })} />
    </Search>
  );
}

function Table({ route, game }: GameProps): JSX.Element {
  const t = useWords();
  const lengths = ["2", "3", "4", "5", "6"];
  const length = route.get("length") ?? "3";
  return (
    <Search route={route} game={game} question={{ ask: "table", length, matrix: Number(length) <= 6, ...game.fields }}>
      <Segments
        label={t("pattern-length")}
        value={length}
        options={lengths.map((one) => [one, one])}
        onChange={(next) => route.change({ length: next })}
      />
    </Search>
  );
}
