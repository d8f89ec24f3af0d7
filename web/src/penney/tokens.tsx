// Patterns as coins and chips, built by tapping.

import type { JSX } from "preact";
import { Button } from "../ui/fields";
import { type Key, key, useWords } from "../words";
import type { Alphabet, Pattern } from "./letters";

/** A tap goes round this many letters. With more, a letter is chosen from a menu. */
const MOST_TAPPED = 3;

const WORDS: Record<string, { letter: Key; name: Key }> = {
  H: { letter: key("letter-heads"), name: key("name-heads") },
  T: { letter: key("letter-tails"), name: key("name-tails") },
  R: { letter: key("letter-red"), name: key("name-red") },
  B: { letter: key("letter-black"), name: key("name-black") },
  G: { letter: key("letter-green"), name: key("name-green") },
};

/** A plain letter is shown as it is, even if it is one of the usual ones. */
export function Token({ letter, isPlain }: { letter: string; isPlain?: boolean }): JSX.Element {
  const t = useWords();
  const words = isPlain ? undefined : WORDS[letter];
  return <span class={`token letter-${words ? letter : "other"}`}>{words ? t(words.letter) : letter}</span>;
}

interface Props {
  label: string;
  pattern: Pattern;
  alphabet: Alphabet;
  /** Without it, the pattern is only shown. */
  onChange?(pattern: Pattern): void;
  onRemove?(): void;
}

export function PatternField({ label, pattern, alphabet, onChange, onRemove }: Props): JSX.Element {
  const t = useWords();
  const { letters, isUsual } = alphabet;
  const control = (letter: string, i: number): JSX.Element => {
    const token = <Token letter={letter} isPlain={!isUsual} />;
    if (!onChange) return token;
    const words = isUsual ? WORDS[letter] : undefined;
    const name = t("token-label", { number: i + 1, name: words ? t(words.name) : letter });
    if (letters.length > MOST_TAPPED) {
      return (
        <select
          class="token"
          aria-label={name}
          value={letter}
          onChange={(event) => onChange(pattern.with(i, event.currentTarget.value))}
        >
          {[...new Set([...letters, letter])].map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
      );
    }
    const next = letters[(letters.indexOf(letter) + 1) % letters.length] ?? letter;
    return (
      <Button look="bare" label={name} onClick={() => onChange(pattern.with(i, next))}>
        {token}
      </Button>
    );
  };
  return (
    <fieldset class="field pattern">
      <legend>{label}</legend>
      <div class="tokens">
        {pattern.map(control)}
        {onChange && (
          <span class="resize" key="resize">
            <Button
              look="quiet"
              label={t("shorter")}
              disabled={pattern.length <= 1}
              onClick={() => onChange(pattern.slice(0, -1))}
            >
              −
            </Button>
            <Button look="quiet" label={t("longer")} onClick={() => onChange([...pattern, ...letters.slice(0, 1)])}>
              +
            </Button>
            {onRemove && (
              <Button look="quiet" once label={t("remove-player")} onClick={onRemove}>
                ✕
              </Button>
            )}
          </span>
        )}
      </div>
    </fieldset>
  );
}
