// What Penney's game is played with.

import type { JSX } from "preact";
import type { GameInput } from "../../generated/protocol";
import type { Changes, Route } from "../route";
import { isWhole, NumberField, Segments, Select, TextField } from "../ui/fields";
import { kept } from "../ui/kept";
import { type Key, key, useWords } from "../words";
import { type Alphabet, type Pattern, readPattern, unusedPattern, writePattern } from "./letters";

/** A face is chosen from a menu, which holds no more than this. */
const MOST_SIDES = 1000;

/** The parameters of each kind of game, as they are when it is first chosen. */
const KINDS = {
  coin: { heads: undefined },
  cards: { cards: "", red: undefined, black: undefined, score: undefined },
  roulette: { roulette: "european", green: undefined },
  die: { sides: "6" },
  symbols: { symbols: "A=3 B=2 C=1" },
} satisfies Record<string, { [flag in keyof GameInput]?: string }>;

type Kind = keyof typeof KINDS;

const isUsual = (kind: Kind): boolean => kind !== "die" && kind !== "symbols";

/** What was typed for the other kinds. Those with the usual letters share their patterns. */
const shelved = kept<Partial<Record<Kind | "usual", Changes>>>("penney-games", {});

export interface Game {
  kind: Kind;
  /** To be added to a question. */
  fields: GameInput;
  alphabet: Alphabet;
  /** At least two. */
  patterns: Pattern[];
  /** How many of them the address has. The others are examples. */
  given: number;
  /** The change of address that sets one pattern, and fixes the others of those `shown`. */
  withPattern(at: number, pattern: Pattern, shown: number): Changes;
}

function lettersOf(kind: Kind, { sides = "", symbols = [], green = "symbol" }: GameInput): string[] {
  switch (kind) {
    case "coin":
      return [..."HT"];
    case "cards":
      return [..."BR"];
    case "roulette":
      return [...(green === "symbol" ? "BRG" : "BR")];
    case "die":
      return Array.from({ length: Math.min(Number(sides) || 0, MOST_SIDES) }, (_, i) => String(i + 1));
    case "symbols":
      return [
        ...new Set(
          symbols
            .join(" ")
            .toUpperCase()
            .match(/\S+(?==)/g),
        ),
      ];
  }
}

function examples({ letters: [first = "", second = ""] }: Alphabet, kind: Kind): Pattern[] {
  // With more letters than two, a pattern of three would take hundreds of throws.
  const rest = isUsual(kind) ? [first, first] : [first];
  return [first, second].map((start) => [start, ...rest]);
}

export function readGame(route: Route): Game {
  const has = (flag: string): boolean => route.get(flag) !== undefined;
  const kind = has("cards")
    ? "cards"
    : route.get("roulette")
      ? "roulette"
      : has("sides")
        ? "die"
        : has("symbols")
          ? "symbols"
          : "coin";
  const fields: GameInput = { cards: kind === "cards", symbols: kind === "symbols" ? route.all("symbols") : [] };
  for (const flag of ["heads", "roulette", "green", "red", "black", "score"] as const) {
    if (flag in KINDS[kind]) fields[flag] = route.get(flag)?.trim() || undefined;
  }
  if (kind === "die") fields.sides = route.get("sides");
  const alphabet = { letters: lettersOf(kind, fields), isUsual: isUsual(kind) };
  const given = route.all("pattern").map((text) => readPattern(text, alphabet));
  const [first = [], second = []] = given.length > 0 ? given : examples(alphabet, kind);
  const all =
    given.length > 1 ? given : [first, second.length > 0 ? second : unusedPattern([first], first.length, alphabet)];
  return {
    kind,
    fields,
    alphabet,
    patterns: kind === "cards" ? all.slice(0, 2) : all,
    given: given.length,
    withPattern(at, pattern, shown) {
      const next = all.toSpliced(at, 1, pattern).slice(0, Math.max(given.length, shown));
      return { pattern: next.map((one) => writePattern(one, alphabet)) };
    },
  };
}

function changeKind(route: Route, from: Kind, to: Kind): void {
  const family = (kind: Kind): Kind | "usual" => (isUsual(kind) ? "usual" : kind);
  const flags = Object.keys(KINDS[from]);
  const shelf = { ...shelved.value, [from]: Object.fromEntries(flags.map((flag) => [flag, route.all(flag)])) };
  shelf[family(from)] = { ...shelf[family(from)], pattern: route.all("pattern") };
  shelved.value = shelf;
  const none = Object.fromEntries(flags.map((flag) => [flag, undefined]));
  route.change({ ...none, ...KINDS[to], ...shelf[to], pattern: shelf[family(to)]?.pattern });
}

export function GameFields({ route, game }: { route: Route; game: Game }): JSX.Element {
  const t = useWords();
  const typed = (flag: string): { value: string; onChange(value: string): void } => ({
    value: route.all(flag).join(" "),
    onChange: (value) => route.change({ [flag]: value }),
  });
  const choice = (flag: string, label: string, options: Record<string, Key>): JSX.Element => (
    <Select
      label={label}
      value={route.get(flag) ?? Object.keys(options)[0] ?? ""}
      options={Object.entries(options).map(([value, name]) => [value, t(name)])}
      onChange={(value) => route.change({ [flag]: value })}
    />
  );
  const hasTooManySides = isWhole(game.fields.sides ?? "", MOST_SIDES + 1);
  return (
    <>
      <Segments
        label={t("played-with")}
        value={game.kind}
        options={[
          ["coin", t("kind-coin")],
          ["cards", t("kind-cards")],
          ["roulette", t("kind-roulette")],
          ["die", t("kind-die")],
          ["symbols", t("kind-symbols")],
        ]}
        onChange={(kind) => changeKind(route, game.kind, kind)}
      />
      {game.kind === "coin" && <TextField label={t("chance-of-heads")} placeholder="1/2" {...typed("heads")} />}
      {game.kind === "cards" && (
        <>
          <div class="pair">
            <NumberField label={t("red-cards")} least={0} placeholder="26" {...typed("red")} />
            <NumberField label={t("black-cards")} least={0} placeholder="26" {...typed("black")} />
          </div>
          {choice("score", t("scoring"), {
            tricks: key("by-tricks"),
            first: key("by-first-trick"),
            cards: key("by-cards"),
          })}
        </>
      )}
      {game.kind === "roulette" && (
        <>
          {choice("roulette", t("wheel"), { european: key("wheel-european"), american: key("wheel-american") })}
          {choice("green", t("green-is"), {
            symbol: key("as-symbol"),
            wildcard: key("as-wildcard"),
            restart: key("as-restart"),
            skip: key("as-skipped"),
          })}
        </>
      )}
      {game.kind === "die" && (
        <NumberField
          label={t("how-many-sides")}
          least={2}
          hint={hasTooManySides ? t("faces-offered", { limit: MOST_SIDES }) : undefined}
          {...typed("sides")}
        />
      )}
      {game.kind === "symbols" && (
        <TextField label={t("symbols")} hint={t("symbols-hint")} code {...typed("symbols")} />
      )}
    </>
  );
}
