// Which draw is on show and how far it has come, so that neither a reload nor leaving early gives anything away.

import { kept } from "../ui/kept";

/** Draws are numbered from 1. */
const NONE = { number: 0, step: 0 };

/** `covered` has the step of each show that was left before its end, by its draw's number. */
export const keptShow = kept("show", { ...NONE, covered: {} as Record<number, number> });

/** It goes on from where it was left, if it was. */
export function startShow(number: number): void {
  const { covered } = keptShow.value;
  keptShow.value = { number, step: covered[number] ?? 0, covered };
}

export function goTo(step: number): void {
  keptShow.value = { ...keptShow.value, step };
}

export function leaveShow(isAllTold: boolean): void {
  const { number, step, covered } = keptShow.value;
  keptShow.value = { ...NONE, covered: { ...covered, [number]: step } };
  if (isAllTold) uncover(number);
}

export function uncover(number: number): void {
  const { [number]: step, ...covered } = keptShow.value.covered;
  if (step !== undefined) keptShow.value = { ...keptShow.value, covered };
}

/** Tells whether a draw's result must be kept off the page. */
export function useIsCovered(): (number?: number) => boolean {
  const show = keptShow.value;
  return (number) => number !== undefined && (number === show.number || number in show.covered);
}
