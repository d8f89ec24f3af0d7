// The text of one roll or question: a plain box, which becomes the editor once it has statements or several lines.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Refusal } from "../../generated/protocol";
import { Editor, type Selector } from "../editor/Editor";
import { LineBox } from "../editor/LineBox";
import { NOTATION } from "../editor/notation";
import { placeOf } from "../editor/place";
import { Problem } from "../report/AnswerView";
import type { Mender } from "../report/Offers";
import { Button } from "../ui/fields";
import { useWords } from "../words";

export const hasLines = (text: string): boolean => text.trim().includes("\n");

const needsEditor = (text: string): boolean => /\n|^\s*let\s/i.test(text);

interface Props {
  label: string;
  hint?: string;
  text: string;
  /** The refusal of this text, or of what it was a moment ago. */
  refusal?: Refusal;
  /** Whether to explain the refusal here, where it is in sight however long the text is. */
  explains: boolean;
  /** Makes it the editor, whatever it holds. */
  isRoomy?: boolean;
  mender: Mender;
  selector: RefObject<Selector | undefined>;
  /** It is a step when the editor takes over, since the plain box takes its own history with it. */
  onChange(text: string, isStep: boolean): void;
  /** Stands beside the box. */
  children?: ComponentChildren;
}

export function RollField(props: Props): JSX.Element {
  const { label, hint, text, refusal, explains, isRoomy, mender, selector, onChange, children } = props;
  const t = useWords();
  const wrong = placeOf(text, refusal);
  // The editor stays for as long as it is typed in, and takes the caret over from the plain box.
  const typed = useRef<{ text: string; caret?: number } | undefined>(undefined);
  const own = typed.current?.text === text ? typed.current : undefined;
  const isEditor = isRoomy || needsEditor(text) || (!!own && own.caret === undefined);
  // The plain box takes the focus back from the editor.
  const frame = useRef<HTMLDivElement>(null);
  const hadFocus = frame.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !isEditor) selector.current?.({ start: text.length, end: text.length });
  }, [isEditor]);
  const box = {
    label,
    text,
    selector,
    onChange(next: string, caret?: number) {
      typed.current = { text: next, caret };
      onChange(next, !isEditor && needsEditor(next));
    },
  };
  return (
    <>
      <div ref={frame} class="with-button roll">
        {isEditor ? (
          <Editor {...box} hint={hint && t("editor-hint")} dialect={NOTATION} wrong={wrong} caret={own?.caret} />
        ) : (
          <LineBox {...box} hint={hint} isWrong={!!wrong} />
        )}
        {children}
      </div>
      <div aria-live="polite" class="mistake">
        {refusal && explains && (
          <Problem refusal={refusal} mender={mender}>
            <Button look="quiet" onClick={() => selector.current?.(wrong)}>
              {t("go-to-slip")}
            </Button>
          </Problem>
        )}
      </div>
    </>
  );
}
