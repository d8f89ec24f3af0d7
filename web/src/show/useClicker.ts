// The keys that run a show, wherever its focus is. A presenter's clicker sends the page keys or the arrows.

import { useLayoutEffect } from "preact/hooks";
import { doubt } from "../ui/asking";

const ONWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
const PRESSING = [" ", "Enter"];

export function useClicker(onward: () => void, back?: () => void): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (![...ONWARD, ...BACK, ...PRESSING].includes(key) || event.altKey || event.ctrlKey || event.metaKey) return;
    // A warning has the keys while it is open.
    if (doubt.value) return;
    const focused = target instanceof HTMLElement ? target : undefined;
    const isForFocused = PRESSING.includes(key)
      ? focused?.matches("button:not(.primary)")
      : focused?.matches(".board") && focused.scrollHeight > focused.clientHeight;
    if (isForFocused) return;
    event.preventDefault();
    // A key that is held down must not run through the winners.
    if (!event.repeat) (BACK.includes(key) ? back : onward)?.();
  };
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
