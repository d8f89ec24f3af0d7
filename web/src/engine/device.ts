// What the device can bear, and what is known of the work that it could not.

import type { Request } from "../../generated/protocol";
import { fingerprint } from "../bytes";
import { kept } from "../ui/kept";
import type { Key } from "../words";

/** Some browsers turn it off in their strictest mode. */
export const hasWebAssembly = typeof WebAssembly === "object";

/** The bytes that a question may take. A phone or a tablet closes a page that takes much more. */
export const MEMORY = matchMedia("(pointer: coarse)").matches ? 400_000_000 : 1_500_000_000;

/** A failure that has words of its own. */
export class Failure extends Error {
  constructor(readonly key: Key) {
    super(key);
  }
}

/** No request uses up a device's memory sooner, and quick ones are spared the fingerprint. */
const HARMLESS_MS = 200;

/** The fingerprint of long work in progress. If it is there when the page loads, the page was killed during it. */
const inProgress = kept("in-progress", "");
let fatal = inProgress.value;

addEventListener("pagehide", () => {
  inProgress.value = fatal;
});

/** Whether this request ended the page last time. It says so once, so that "Try again" does. */
export function wasFatal(request: Request): boolean {
  const isSame = !!fatal && fingerprint(request) === fatal;
  if (isSame) inProgress.value = fatal = "";
  return isSame;
}

/** Notes that a request has started. Gives what to call once it has ended, in whatever way. */
export function noteStart(request: Request): () => void {
  let own: string | undefined;
  const timer = setTimeout(() => {
    inProgress.value = own = fingerprint(request);
  }, HARMLESS_MS);
  return () => {
    clearTimeout(timer);
    if (inProgress.value === own) inProgress.value = "";
  };
}
