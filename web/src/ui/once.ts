// The second half of a double tap. It is stopped wherever it lands, since the first half may have put another control
// under the finger.

/** Phones take two taps this close for one gesture. With a mouse, the system counts the clicks itself. */
const DOUBLE_TAP_MS = 350;
const FINGER_PX = 30;

let first: { target: EventTarget | null; x: number; y: number; time: number } | undefined;

/** Says that this click has acted, and that its double must not. */
export function actOnce({ currentTarget, clientX, clientY, timeStamp }: MouseEvent): void {
  first = { target: currentTarget, x: clientX, y: clientY, time: timeStamp };
}

function stopDouble(event: MouseEvent): void {
  if (!first) return;
  // A click from the keyboard has no place, and its count is 0.
  const isNear = event.detail > 0 && Math.hypot(event.clientX - first.x, event.clientY - first.y) < FINGER_PX;
  const isThere = isNear || event.composedPath().some((one) => one === first?.target);
  const isSoon = event.detail === 2 || event.timeStamp - first.time < DOUBLE_TAP_MS;
  if (isThere && isSoon) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    first = undefined;
  }
}

addEventListener("click", stopDouble, { capture: true });
