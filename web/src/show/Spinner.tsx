// The suspense before one name: a wheel, or names that roll by.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { prefersStillness } from "../ui/motion";
import { useWords } from "../words";
import { Wheel } from "./Wheel";

const SPIN_MS = 4500;
const ROLL_MS = 2500;

export interface Spin {
  names: string[];
  slices?: number[];
  /** Its slices are then not the shares of the tickets, which a room would take for a trick. */
  isLesserPlace?: boolean;
  /** The name that was drawn, and its slice. It starts to turn when it is given these. */
  winner?: string;
  stop?: number;
  /** It has come to rest. */
  isOver: boolean;
  onOver(): void;
}

export function Spinner({ names, slices, isLesserPlace, winner, stop, isOver, onOver }: Spin): JSX.Element {
  const t = useWords();
  const isTurning = winner !== undefined && !isOver;
  const areUnequal = new Set(slices?.filter(Boolean)).size > 1;
  const milliseconds = prefersStillness() ? 0 : slices ? SPIN_MS : ROLL_MS;
  useEffect(() => {
    if (!isTurning) return;
    const timer = setTimeout(onOver, milliseconds);
    return () => clearTimeout(timer);
  }, [isTurning]);
  return (
    <div class={slices ? "spinner" : "spinner rolling"}>
      {slices && <Wheel names={names} slices={slices} stop={stop} milliseconds={milliseconds} />}
      <div class="telling">
        {!slices && !isOver && <Rolling names={names} isRolling={isTurning && milliseconds > 0} />}
        <p class="winner" role="status">
          {isOver && <bdi>{winner}</bdi>}
        </p>
        {slices && !isOver && (
          <p class="faint">{isLesserPlace && areUnequal ? t("show-lesser-slices") : t("show-slices")}</p>
        )}
      </div>
    </div>
  );
}

function Rolling({ names, isRolling }: { names: string[]; isRolling: boolean }): JSX.Element {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    if (!isRolling) return;
    // Ever slower, as a drum comes to rest.
    const timer = setTimeout(() => setTick(tick + 1), 50 + tick * tick * 0.6);
    return () => clearTimeout(timer);
  }, [isRolling, tick]);
  return (
    <p class="passing" aria-hidden="true">
      <bdi>{isRolling ? names[(tick * 53) % names.length] : "?"}</bdi>
    </p>
  );
}
