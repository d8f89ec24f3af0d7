// Leads a person through a draw with their own coin or die.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Dialogue } from "../../generated/protocol";
import { Button, TextField } from "../ui/fields";
import { useWords } from "../words";

interface Props {
  dialogue: Dialogue;
  throws: string[];
  /** What is wrong with a typed throw, if anything is. */
  doubt(typed: string): Promise<string | undefined>;
  onChange(throws: string[]): void;
}

/** Nothing above its buttons changes its height, so that they stay under the finger. */
export function Guide({ dialogue, throws, doubt, onChange }: Props): JSX.Element {
  const t = useWords();
  const isOver = !dialogue.ask;
  const add = (thrown: string): void => onChange([...throws, thrown]);
  return (
    <div class="guide">
      <p class="faint">{dialogue.intro}</p>
      <p class="ask" aria-live="polite">
        {dialogue.ask ?? t("throwing-is-over")}
      </p>
      <div class="row">
        {dialogue.faces.map(({ value, label }, i) => (
          <Button key={i} look="face" once disabled={isOver} onClick={() => add(value)}>
            {label}
          </Button>
        ))}
        {dialogue.faces.length === 0 && <TypedThrow isOver={isOver} doubt={doubt} add={add} />}
        <Button look="quiet" once disabled={throws.length === 0} onClick={() => onChange(throws.slice(0, -1))}>
          {t("undo")}
        </Button>
      </div>
      <p aria-live="polite">{dialogue.status}</p>
      <ol class="turns" aria-live="polite">
        {dialogue.turns.map(({ throws: thrown, meaning, struck, decisive }) => (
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

/** A slip stays in the field with what is wrong, and never joins the throws. */
function TypedThrow(props: { isOver: boolean; doubt: Props["doubt"]; add(thrown: string): void }): JSX.Element {
  const t = useWords();
  const [typed, setTyped] = useState("");
  const [slip, setSlip] = useState<string>();
  const latest = useRef(props);
  latest.current = props;
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!typed.trim() || props.isOver) return;
    // The field is free for the next throw at once, which also makes a second press do nothing.
    setTyped("");
    const problem = await props.doubt(typed).catch(() => t("failed"));
    setSlip(problem);
    if (problem) setTyped((next) => next || typed);
    else latest.current.add(typed);
  };
  return (
    <form class="with-button" onSubmit={submit}>
      <TextField label={t("what-came-up")} whole value={typed} problem={slip} onChange={setTyped} />
      <button type="submit" aria-disabled={props.isOver}>
        {t("add-throw")}
      </button>
    </form>
  );
}
