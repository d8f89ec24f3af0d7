// The text of one roll or question. It starts as one line, and grows and numbers its lines as they come.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Refusal } from "../../generated/protocol";
import { Problem } from "../report/AnswerView";
import type { Mender } from "../report/Offers";
import { Editor, placeOf, selectIn } from "../ui/Editor";
import { Button } from "../ui/fields";
import { useWords } from "../words";

export const hasLines = (text: string): boolean => text.trim().includes("\n");

interface Props {
  id: string;
  label: string;
  hint?: string;
  text: string;
  /** The refusal of this text, or of what it was a moment ago. */
  refusal?: Refusal;
  /** Whether to explain the refusal here, where it is in sight however long the text is. */
  explains: boolean;
  mender: Mender;
  onChange(text: string): void;
  /** Stands beside the box. */
  children?: ComponentChildren;
}

export function RollField(props: Props): JSX.Element {
  const { id, label, hint, text, refusal, explains, mender, onChange, children } = props;
  const t = useWords();
  const box = useRef<HTMLTextAreaElement>(null);
  const wrong = refusal?.span && refusal.input === text ? placeOf(text, refusal.span) : undefined;
  return (
    <>
      <div class={text.includes("\n") ? "with-button roll" : "with-button roll one-line"}>
        <Editor id={id} label={label} hint={hint} program={text} wrong={wrong} box={box} onChange={onChange} />
        {children}
      </div>
      <div aria-live="polite" class="mistake">
        {refusal && explains && (
          <Problem refusal={refusal} mender={mender}>
            <Button look="quiet" onClick={() => selectIn(box.current, wrong)}>
              {t("go-to-slip")}
            </Button>
          </Problem>
        )}
      </div>
    </>
  );
}
