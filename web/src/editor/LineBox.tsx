// A plain box for a roll of one line, which is all that the first screen needs. It grows as its line wraps.

import type { JSX, RefObject } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Selector } from "./Editor";

interface Props {
  label: string;
  hint?: string;
  text: string;
  isWrong: boolean;
  selector: RefObject<Selector | undefined>;
  onChange(text: string, caret: number): void;
}

export function LineBox({ label, hint, text, isWrong, selector, onChange }: Props): JSX.Element {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    selector.current = (place) => {
      box.current?.focus();
      if (place) box.current?.setSelectionRange(place.start, place.end);
    };
  }, []);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="line-box" data-text={text}>
        <textarea
          id={id}
          ref={box}
          value={text}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          rows={1}
          aria-invalid={isWrong}
          aria-describedby={hint && `${id}-hint`}
          onInput={({ currentTarget }) => onChange(currentTarget.value, currentTarget.selectionEnd)}
        />
      </div>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
