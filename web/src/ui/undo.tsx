// Undoing what replaces a typed question at a stroke: an example, a fix or a removal.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fragment, setFragment } from "../address";
import { isSameAddress, type Route } from "../route";
import { useWords } from "../words";
import { Button } from "./fields";
import { type BySubject, kept, onChange, useKeptFor } from "./kept";

const MOST_STEPS = 20;

/** Whole addresses, the nearest first. What is undone goes to `ahead`, with whatever was typed into it since. */
interface Steps {
  behind: string[];
  ahead: string[];
}

const histories = kept<BySubject<Steps>>("undo", [], { room: 500_000 });

function useSteps(path: string): [Steps, (steps: Steps) => void] {
  const [steps = { behind: [], ahead: [] }, set] = useKeptFor(histories, path);
  return [steps, set];
}

/** Gives what to call when the question of some screen, at `address`, is about to be replaced. */
export function useMarker(path: string): (address: string) => void {
  const [{ behind }, set] = useSteps(path);
  return (address) => set({ behind: [address, ...behind].slice(0, MOST_STEPS), ahead: [] });
}

export interface Undo {
  /** To be called just before the question is replaced. */
  mark(): void;
  buttons: JSX.Element | null;
}

/** Ctrl+Z takes a step back wherever the focus is, unless that is a box with some typing of its own to undo first. */
export function useUndo({ path }: Route): Undo {
  const t = useWords();
  const [{ behind, ahead }, set] = useSteps(path);
  const markAs = useMarker(path);
  const hasSteps = behind.length + ahead.length > 0;

  // The address that the last step led to. It is unknown from the mark until the address changes.
  const landed = useRef<string | undefined>(fragment.value);
  const hasTyping = useRef(false);
  useLayoutEffect(
    () =>
      onChange(fragment, () => {
        landed.current ??= fragment.value;
        hasTyping.current = !isSameAddress(landed.current, fragment.value);
      }),
    [],
  );

  const go = (steps: Steps, next?: string): void => {
    if (next === undefined) return;
    landed.current = next;
    set(steps);
    setFragment(next);
  };
  const undo = (): void => go({ behind: behind.slice(1), ahead: [fragment.value, ...ahead] }, behind[0]);
  const redo = (): void => go({ behind: [fragment.value, ...behind], ahead: ahead.slice(1) }, ahead[0]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const letter = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    const isRedo = letter === "y" || (letter === "z" && event.shiftKey);
    // With no step, the key is left to the box. An undo is kept from it even when the steps run out, since the box's
    // own history would then bring back what they replaced.
    if (isRedo ? ahead.length === 0 : letter !== "z" || !hasSteps) return;
    const [target] = event.composedPath();
    const isInBox = target instanceof Element && target.matches("textarea, [type=text], [contenteditable]");
    if (isInBox && hasTyping.current) return;
    event.preventDefault();
    event.stopPropagation();
    (isRedo ? redo : undo)();
  };
  // Typing that is not yet a valid question leaves the address as it is.
  const onInput = (): void => {
    hasTyping.current = true;
  };
  useLayoutEffect(() => {
    const stopper = new AbortController();
    addEventListener("keydown", onKeyDown, { capture: true, signal: stopper.signal });
    addEventListener("input", onInput, { capture: true, signal: stopper.signal });
    return () => stopper.abort();
  });

  return {
    mark() {
      markAs(fragment.value);
      landed.current = undefined;
    },
    buttons: hasSteps ? (
      <span class="undo">
        <Button look="quiet" once disabled={behind.length === 0} onClick={undo}>
          {t("undo")}
        </Button>
        <Button look="quiet" once disabled={ahead.length === 0} onClick={redo}>
          {t("redo")}
        </Button>
      </span>
    ) : null,
  };
}
