// Leads a person through a draw with their own coin or die.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Dialogue } from "../../generated/protocol";
import { Button, TextField } from "../ui/fields";
import { useWords } from "../words";

interface Props {
  /** Missing while the throws are refused. */
  dialogue?: Dialogue | null;
  throws: string[];
  onChange(throws: string[]): void;
}

export function Guide({ dialogue, throws, onChange }: Props): JSX.Element {
  const t = useWords();
  const [typed, setTyped] = useState("");
  const isOver = !dialogue?.ask;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (typed.trim() && !isOver) onChange([...throws, typed]);
    setTyped("");
  };
  return (
    <div class="guide">
      <p class="faint">{dialogue?.intro}</p>
      <p class="ask" aria-live="polite">
        {dialogue?.status && <span>{dialogue.status} </span>}
        <strong>{dialogue?.ask}</strong>
      </p>
      <div class="row">
        {dialogue?.faces.map(({ value, label }, i) => (
          <Button key={i} look="face" disabled={isOver} onClick={() => onChange([...throws, value])}>
            {label}
          </Button>
        ))}
        {dialogue?.faces.length === 0 && (
          <form class="with-button" onSubmit={submit}>
            <TextField label={t("what-came-up")} whole value={typed} onChange={setTyped} />
            <button type="submit">{t("add-throw")}</button>
          </form>
        )}
        <Button look="quiet" disabled={throws.length === 0} onClick={() => onChange(throws.slice(0, -1))}>
          {t("undo")}
        </Button>
      </div>
      <ol class="turns" aria-live="polite">
        {dialogue?.turns.map(({ throws: thrown, meaning, struck, decisive }) => (
          <li>
            {struck ? <s>{thrown}</s> : <b>{thrown}</b>} →{" "}
            {decisive ? (
              <strong>
                <bdi>{meaning}</bdi>
              </strong>
            ) : (
              meaning
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
