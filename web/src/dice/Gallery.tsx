import type { JSX } from "preact";
import { address, type Changes } from "../route";
import { actOnce } from "../ui/once";
import { type Key, key, type Say, useWords } from "../words";

/** The words in a question are in the language of the page. */
const entries = (t: Say): [name: Key, roll: string, more?: Changes][] => [
  [key("gallery-ability"), "4d6kh3"],
  [key("gallery-advantage"), "2d20kh1 + 5", { "at-least": "15" }],
  [key("gallery-attack"), "let a = d20; if(a = 20, 2d8+3, if(a+5 >= 15, d8+3, 0))"],
  [key("gallery-pool"), "(1..8)d10!cs>=8", { "at-least": "3" }],
  [key("gallery-keep"), "7d10!!kh3", { "at-least": "25" }],
  [key("gallery-wild"), "{d8!, d6!}kh1", { "at-least": "4" }],
  [key("gallery-fate"), "4dF + 2", { "at-least": "3" }],
  [key("gallery-risk"), "duel(3d6, 2d6)"],
  [
    key("gallery-battle"),
    `let war(a, b) = if(a = 0 or b = 0, b = 0,\n  let w = duel((min(a, 3))d6, (min(b, 2))d6);\n  war(a - min(a, b, 2) + w, b - w));\n"${t("word-attacker-wins")}": war(10, 10)`,
  ],
  [key("gallery-wait"), "let wait(n) = if(n = 2, 0,\n  1 + wait(if(d6 = 6, n + 1, 0)));\nwait(0)"],
  [
    key("gallery-stop"),
    `let ${t("word-throw")}(n) = (\n  let ${t("word-keep")} = d6;\n  if(n = 1, ${t("word-keep")},\n    best(${t("word-keep")}, ${t("word-throw")}(n - 1))));\n${t("word-throw")}(3)`,
    { explain: true },
  ],
  [
    key("gallery-opening"),
    `let hand = draw(7, deck{"${t("word-land")}":24, "${t("word-spell")}":36});\ncount(hand = "${t("word-land")}")`,
    { between: ["2", "4"] },
  ],
  [key("gallery-full-house"), "has(sets(ranks(draw(5, cards(52)))), 3, 2)"],
  [
    key("gallery-spanish-pack"),
    'let h = draw(3, cards(40));\nlet oros = count(suits(h) = "oros");\nlet figuras = count(ranks(h) >= 10);\n(oros, figuras)',
  ],
  [
    key("gallery-move"),
    `let bonus = (-1..3);\nlet total = 2d6 + bonus;\nif(total <= 6, "${t("word-miss")}",\n  total <= 9, "${t("word-partial")}",\n  "${t("word-full")}")`,
  ],
  [
    key("gallery-illness"),
    `let ${t("word-ill")} = chance(1%);\ngiven chance(if(${t("word-ill")}, 95%, 5%));\n${t("word-ill")}`,
  ],
  [key("gallery-five"), "largest_set(5d6)", { exactly: "5" }],
];

export function Gallery({ onChoose }: { onChoose(): void }): JSX.Element {
  const t = useWords();
  const choose = (event: MouseEvent): void => {
    actOnce(event);
    onChoose();
    scrollTo(0, 0);
  };
  return (
    <nav class="gallery" aria-label={t("gallery")}>
      <h2>{t("gallery")}</h2>
      {entries(t).map(([name, roll, more]) => (
        <a key={name} href={address("dice", { roll, ...more })} onClick={choose}>
          {t(name)} <span class="code">{roll}</span>
        </a>
      ))}
    </nav>
  );
}
