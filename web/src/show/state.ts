// Which draw is on show and how far it has come, so that a reload gives nothing away.

import { kept } from "../ui/kept";

/** Draws are numbered from 1. */
const NONE = { number: 0, step: 0 };

export const keptShow = kept("show", NONE);

export function startShow(number: number): void {
  keptShow.value = { number, step: 0 };
}

export function endShow(): void {
  keptShow.value = NONE;
}
