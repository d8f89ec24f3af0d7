// The address's fragment. Browsers ignore a page that changes it too often, links and all, so it is written at a
// gentle pace, and the page goes by its own copy.

import { signal } from "@preact/signals";
import { fingerprint } from "./bytes";
import { siteRoot, start } from "./site/entrance";
import { kept } from "./ui/kept";

/** Safari has allowed 100 changes in 30 seconds, and Chromium allows 200 in 10. */
const PACE_MS = 400;

/** The fragment that is wanted, and the last ones that the address has shown on the way to it. */
const latest = kept("address", { wanted: "", shown: [] as string[] }, { room: 1_000_000 });

// A reload takes the address as it was when the reload began, which may be a write or two behind.
const isReload = performance.getEntriesByType("navigation").some((one) => "type" in one && one.type === "reload");
const isBehind = isReload && latest.value.shown.includes(fingerprint(location.hash));

export const fragment = signal(isBehind ? latest.value.wanted : location.hash || start);

let isPaused = false;
let shown = location.hash;

function write(): void {
  // The browser may have gone elsewhere, and not yet have said so.
  if (location.hash === fragment.value || location.hash !== shown) return;
  try {
    history.replaceState(null, "", fragment.value);
  } catch {
    // It stays behind, as it does when it is too long for the browser.
  }
  shown = location.hash;
  latest.value = { wanted: fragment.value, shown: [...latest.value.shown.slice(-3), fingerprint(shown)] };
}

function arrive(wanted: string): void {
  shown = location.hash;
  latest.value = { wanted, shown: [fingerprint(shown)] };
  fragment.value = wanted;
  write();
}

/** Changes the fragment, with no new entry in the browser's history. */
export function setFragment(next: string): void {
  fragment.value = next;
  latest.value = { ...latest.value, wanted: next };
  if (isPaused) return;
  write();
  isPaused = true;
  setTimeout(() => {
    isPaused = false;
    if (fragment.value !== next) setFragment(fragment.value);
  }, PACE_MS);
}

/** Goes to another fragment, from which the browser's Back returns. */
export function goTo(next: string): void {
  write();
  location.hash = next;
}

/** The whole address, up to date. */
export function link(): string {
  return new URL(fragment.value, siteRoot ?? location.href).href;
}

arrive(fragment.value);
addEventListener("hashchange", () => arrive(location.hash || start));
// Before a link is followed, so that Back returns to the question as it was left.
addEventListener("click", (event) => event.target instanceof Element && event.target.closest("a") && write());
