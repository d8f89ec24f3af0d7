// The editor of questions and programs. CodeMirror's code is not run until one is on the screen.

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../words";
import type { Dialect } from "./dialect";
import type { Place } from "./place";
import type { Shown, View } from "./view";

/** Goes to a box of text, with a part of that selected. */
export type Selector = (place?: Place) => void;

interface Props extends Omit<Shown, "t"> {
  dialect: Dialect;
  selector: RefObject<Selector | undefined>;
  /** Where the caret was in a plain box that this takes over from, while someone is typing in it. */
  caret?: number;
}

export function Editor({ dialect, selector, caret, ...props }: Props): JSX.Element {
  const shown = { ...props, t: useWords() };
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<View | undefined>(undefined);
  const latest = useRef(shown);
  latest.current = shown;
  useLayoutEffect(() => {
    let isGone = false;
    import("./view").then(({ createView }) => {
      if (isGone || !host.current) return;
      view.current = createView(host.current, dialect, latest.current);
      selector.current = view.current.select;
      if (caret !== undefined) view.current.select({ start: caret, end: caret });
    });
    return () => {
      isGone = true;
      view.current?.destroy();
    };
  }, []);
  useLayoutEffect(() => view.current?.show(shown));
  return (
    <div class="field">
      <span class="label">{props.label}</span>
      <div ref={host} class={props.wrong ? "editor invalid" : "editor"} />
      {props.hint && <small>{props.hint}</small>}
    </div>
  );
}
