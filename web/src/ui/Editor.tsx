// A plain text box over a coloured copy of its text, so that typing, undoing and screen readers work as usual.

import type { JSX, RefObject } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Refusal } from "../../generated/protocol";

/** Past this length a program is shown without colours, to keep typing quick. */
const LONGEST_COLOURED = 30_000;

/** How a language is coloured. A token takes the name of the group that it matches. */
export interface Colours {
  tokens: RegExp;
  keywords: Set<string>;
}

const NO_COLOURS: Colours = { tokens: /\P{M}\p{M}*|./gsu, keywords: new Set() };

/** A part of a program, in the UTF-16 units that strings and text boxes count. */
export interface Place {
  start: number;
  end: number;
}

/** Spans count characters. A mistake at the very end marks what comes before it. */
export function placeOf(program: string, span: NonNullable<Refusal["span"]>): Place {
  const units = (characters: number): number => [...program].slice(0, characters).join("").length;
  const start = Math.max(0, Math.min(units(span.start), program.trimEnd().length - 1));
  return { start, end: Math.max(units(span.end), start + 1) };
}

/** The program in colours, with a numbered element for each line. */
function Listing({ program, wrong, colours = NO_COLOURS }: Pick<Props, "program" | "wrong" | "colours">): JSX.Element {
  const { start = -1, end = -1 } = wrong ?? {};
  return useMemo(() => {
    const lines: { parts: (JSX.Element | string)[]; isWrong?: boolean }[] = [{ parts: [] }];
    const tokens = program.matchAll(program.length > LONGEST_COLOURED ? /[^\n]+|\n/g : colours.tokens);
    for (const { 0: text, index, groups = {} } of tokens) {
      const kind = colours.keywords.has(text)
        ? "keyword"
        : Object.keys(groups).find((name) => groups[name] !== undefined);
      const isWrong = index < end && index + text.length > start;
      const look = [kind && `syntax-${kind}`, isWrong && "wrong"].filter(Boolean).join(" ");
      text.split("\n").forEach((piece, i) => {
        if (i > 0) lines.push({ parts: [] });
        const line = lines.at(-1);
        if (!line || !piece) return;
        line.parts.push(look ? <span class={look}>{piece}</span> : piece);
        line.isWrong ||= isWrong;
      });
    }
    return (
      <pre class="listing" aria-hidden="true">
        {lines.map(({ parts, isWrong }) => (
          <span class={isWrong ? "row-of-code at-fault" : "row-of-code"}>{parts}</span>
        ))}
      </pre>
    );
  }, [program, start, end]);
}

interface Props {
  id?: string;
  label: string;
  hint?: string;
  colours?: Colours;
  program: string;
  wrong?: Place;
  box: RefObject<HTMLTextAreaElement | null>;
  onChange(program: string): void;
}

/** Scrolls the editor, and not the page, to its mistake. */
function showMistake(box: HTMLTextAreaElement | null): void {
  const frame = box?.closest(".editor");
  const mistake = frame?.querySelector(".wrong");
  if (!frame || !mistake) return;
  const [outer, inner] = [frame.getBoundingClientRect(), mistake.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) frame.scrollTop += inner.top - outer.top - outer.height / 2;
}

/** Goes to the editor, with a part of its text selected. */
export function selectIn(box: HTMLTextAreaElement | null, place?: Place): void {
  box?.focus({ preventScroll: true });
  if (place) box?.setSelectionRange(place.start, place.end);
  showMistake(box);
}

export function Editor({ id: givenId, label, hint, colours, program, wrong, box, onChange }: Props): JSX.Element {
  const ownId = useId();
  const id = givenId ?? ownId;
  // The editor must not jump away from the keys that are being typed, as it may after a paste or a reload.
  const isTyping = useRef(false);
  const typing = (isSo: boolean) => (): void => {
    isTyping.current = isSo;
  };
  useLayoutEffect(() => {
    if (!isTyping.current) showMistake(box.current);
  }, [wrong?.start]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="editor" style={{ "--digits": Math.max(2, String(program.split("\n").length).length) }}>
        <div>
          <Listing program={program} wrong={wrong} colours={colours} />
          <textarea
            id={id}
            ref={box}
            value={program}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            rows={1}
            aria-invalid={!!wrong}
            aria-describedby={hint && `${id}-hint`}
            onKeyDown={typing(true)}
            onPaste={typing(false)}
            onBlur={typing(false)}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </div>
      </div>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
