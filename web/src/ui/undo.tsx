// Undoing what replaces a typed question at a stroke: an example, a fix or a removal.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { fragment, setFragment } from "../address";
import type { Route } from "../route";
import { useWords } from "../words";
import { Button } from "./fields";
import { type BySubject, kept, useKeptFor } from "./kept";

const MOST_STEPS = 20;

/** Whole addresses, the nearest first. What is undone goes to `ahead`, with whatever was typed into it since. */
interface Steps {
  behind: string[];
  ahead: string[];
}

const histories = kept<BySubject<Steps>>("undo", [], { room: 500_000 });

export interface Undo {
  /** To be called just before the question is replaced. */
  mark(): void;
  /** The same, from another screen: `address` is the question that is being replaced. */
  markAs(address: string): void;
  /** For an element around the fields, so that Ctrl+Z undoes a replacement until something is typed. */
  keys: { onKeyDownCapture(event: KeyboardEvent): void; onInputCapture(): void };
  buttons: JSX.Element | null;
}

export function useUndo(route: Pick<Route, "path">): Undo {
  const t = useWords();
  const [{ behind, ahead } = { behind: [], ahead: [] }, set] = useKeptFor(histories, route.path);
  const isUntouched = useRef(false);
  const go = (steps: Steps, next = fragment.value): void => {
    set(steps);
    setFragment(next);
    isUntouched.current = true;
  };
  const undo = (): void => go({ behind: behind.slice(1), ahead: [fragment.value, ...ahead] }, behind[0]);
  const redo = (): void => go({ behind: [fragment.value, ...behind], ahead: ahead.slice(1) }, ahead[0]);
  const onKeyDownCapture = (event: KeyboardEvent): void => {
    const letter = (event.ctrlKey || event.metaKey) && isUntouched.current && event.key.toLowerCase();
    const isRedo = letter === "y" || (letter === "z" && event.shiftKey);
    if (isRedo ? ahead.length === 0 : letter !== "z" || behind.length === 0) return;
    event.preventDefault();
    // The editor has a history of its own, which must not take a step too.
    event.stopPropagation();
    (isRedo ? redo : undo)();
  };
  const onInputCapture = (): void => {
    isUntouched.current = false;
  };
  return {
    mark: () => go({ behind: [fragment.value, ...behind].slice(0, MOST_STEPS), ahead: [] }),
    markAs: (address) => set({ behind: [address, ...behind].slice(0, MOST_STEPS), ahead: [] }),
    keys: { onKeyDownCapture, onInputCapture },
    buttons:
      behind.length + ahead.length === 0 ? null : (
        <span class="undo">
          <Button look="quiet" once disabled={behind.length === 0} onClick={undo}>
            {t("undo")}
          </Button>
          <Button look="quiet" once disabled={ahead.length === 0} onClick={redo}>
            {t("redo")}
          </Button>
        </span>
      ),
  };
}
