import type { JSX } from "preact";
import { address, type Changes } from "../route";
import { actOnce } from "../ui/once";
import { type Key, key, useWords } from "../words";

const ENTRIES: [name: Key, roll: string, more?: Changes][] = [
  [key("gallery-ability"), "4d6kh3"],
  [key("gallery-advantage"), "2d20kh1 + 5", { "at-least": "15" }],
  [key("gallery-attack"), "let a = d20; if(a = 20, 2d8+3, if(a+5 >= 15, d8+3, 0))"],
  [key("gallery-pool"), "(1..8)d10!cs>=8", { "at-least": "3" }],
  [key("gallery-keep"), "7d10!!kh3", { "at-least": "25" }],
  [key("gallery-wild"), "{d8!, d6!}kh1", { "at-least": "4" }],
  [key("gallery-fate"), "4dF + 2", { "at-least": "3" }],
  [key("gallery-risk"), "duel(3d6, 2d6)"],
  [key("gallery-full-house"), "has(sets(ranks(draw(5, cards(52)))), 3, 2)"],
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
      {ENTRIES.map(([name, roll, more]) => (
        <a key={name} href={address("dice", { roll, ...more })} onClick={choose}>
          {t(name)} <span class="code">{roll}</span>
        </a>
      ))}
      <a href={address("examples")}>
        {t("gallery-more")} <span class="faint">{t("gallery-more-about")}</span>
      </a>
    </nav>
  );
}
