// Patterns as coins and chips, built by tapping.

import type { JSX } from "preact";
import { Button } from "../ui/fields";
import { type Key, key, useWords } from "../words";

const LONGEST = 12;

const WORDS: Record<string, { letter: Key; name: Key }> = {
  H: { letter: key("letter-heads"), name: key("name-heads") },
  T: { letter: key("letter-tails"), name: key("name-tails") },
  R: { letter: key("letter-red"), name: key("name-red") },
  B: { letter: key("letter-black"), name: key("name-black") },
  G: { letter: key("letter-green"), name: key("name-green") },
};

export function Token({ letter }: { letter: string }): JSX.Element {
  const t = useWords();
  const words = WORDS[letter];
  return <span class={`token letter-${words ? letter : "other"}`}>{words ? t(words.letter) : letter}</span>;
}

interface Props {
  label: string;
  pattern: string;
  /** The letters that a tap goes round. */
  letters: string;
  isFixedLength?: boolean;
  onChange(pattern: string): void;
  onRemove?(): void;
}

export function PatternField({ label, pattern, letters, isFixedLength, onChange, onRemove }: Props): JSX.Element {
  const t = useWords();
  const tokens = [...pattern];
  const turned = (at: number): string =>
    tokens.with(at, letters.charAt((letters.indexOf(pattern.charAt(at)) + 1) % letters.length)).join("");
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="tokens">
        {tokens.map((letter, i) => (
          <Button
            look="bare"
            label={t("token-label", { number: i + 1, name: WORDS[letter] ? t(WORDS[letter].name) : letter })}
            onClick={() => onChange(turned(i))}
          >
            <Token letter={letter} />
          </Button>
        ))}
        {!isFixedLength && (
          <span class="resize" key="resize">
            <Button
              look="quiet"
              label={t("shorter")}
              disabled={tokens.length <= 1}
              onClick={() => onChange(pattern.slice(0, -1))}
            >
              −
            </Button>
            <Button
              look="quiet"
              label={t("longer")}
              disabled={tokens.length >= LONGEST}
              onClick={() => onChange(pattern + letters.charAt(0))}
            >
              +
            </Button>
            {onRemove && (
              <Button look="quiet" label={t("remove-player")} onClick={onRemove}>
                ✕
              </Button>
            )}
          </span>
        )}
      </div>
    </fieldset>
  );
}
