// What Penney's game is played with.

import type { JSX } from "preact";
import type { GameInput } from "../../generated/protocol";
import type { Route } from "../route";
import { Segments, Select, TextField } from "../ui/fields";
import { type Key, key, useWords } from "../words";

const FLAGS = ["heads", "roulette", "green", "red", "black", "score"] as const satisfies (keyof GameInput)[];

export interface Game {
  kind: "coin" | "cards" | "roulette";
  /** To be added to a question. */
  fields: GameInput;
  letters: string;
  patterns: string[];
}

/** The other ways in which a link may write each letter. */
const SPELLINGS: Record<string, RegExp> = {
  H: /^(C|HEADS?|CARAS?)$/,
  T: /^(X|S|TAILS?|CRUZ|CRUCES|SELLOS?)$/,
  R: /^(REDS?|ROJ[OA]S?)$/,
  B: /^(N|BLACKS?|NEGR[OA]S?)$/,
  G: /^(V|GREENS?|VERDES?)$/,
};

function lettersOf(pattern: string): string[] {
  const spelt = (word: string): string | undefined => Object.keys(SPELLINGS).find((one) => SPELLINGS[one]?.test(word));
  const words = pattern.toUpperCase().split(/[\s,;–-]+/);
  return words.flatMap((word) => spelt(word) ?? [...word].map((letter) => spelt(letter) ?? letter));
}

/** The same patterns in another game's letters. */
function respelt(patterns: string[], letters: string): string[] {
  const place = (letter: string): number =>
    letters.includes(letter) ? letters.indexOf(letter) : "HTBR".indexOf(letter) % 2;
  const respell = (letter: string): string =>
    letter === "G" && !letters.includes("G") ? letters.charAt(0) : letters.charAt(place(letter)) || letter;
  return patterns.map((pattern) => lettersOf(pattern).map(respell).join(""));
}

export function readGame(route: Route): Game {
  const cards = route.get("cards") !== undefined;
  const fields: GameInput = { cards, symbols: [] };
  for (const flag of FLAGS) fields[flag] = route.get(flag) || undefined;
  const kind = cards ? "cards" : fields.roulette ? "roulette" : "coin";
  const letters =
    kind === "coin" ? "HT" : kind === "roulette" && (fields.green ?? "symbol") === "symbol" ? "BRG" : "BR";
  const given = route.all("pattern");
  const patterns = respelt(given.length > 0 ? given : ["HHH", "THH"], letters);
  return { kind, fields, letters, patterns: cards ? [...patterns, "RBB"].slice(0, 2) : patterns };
}

export function GameFields({ route, game }: { route: Route; game: Game }): JSX.Element {
  const t = useWords();
  const text = (flag: string, label: string, placeholder: string): JSX.Element => (
    <TextField
      label={label}
      value={route.get(flag) ?? ""}
      placeholder={placeholder}
      onChange={(value) => route.change({ [flag]: value || undefined })}
    />
  );
  const choice = (flag: string, label: string, options: Record<string, Key>): JSX.Element => (
    <Select
      label={label}
      value={route.get(flag) ?? Object.keys(options)[0] ?? ""}
      options={Object.entries(options).map(([value, name]) => [value, t(name)])}
      onChange={(value) => route.change({ [flag]: value })}
    />
  );
  const none = Object.fromEntries(FLAGS.map((flag) => [flag, undefined]));
  return (
    <>
      <Segments
        label={t("played-with")}
        value={game.kind}
        options={[
          ["coin", t("kind-coin")],
          ["cards", t("kind-cards")],
          ["roulette", t("kind-roulette")],
        ]}
        onChange={(kind) =>
          route.change({ ...none, cards: kind === "cards", roulette: kind === "roulette" && "european" })
        }
      />
      {game.kind === "coin" && text("heads", t("chance-of-heads"), "1/2")}
      {game.kind === "cards" && (
        <>
          <div class="pair">
            {text("red", t("red-cards"), "26")}
            {text("black", t("black-cards"), "26")}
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
    </>
  );
}
