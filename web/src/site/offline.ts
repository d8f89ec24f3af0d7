// Installing the site on a device, and its updates. Nothing here reloads a page unless its user asks.

import { signal } from "@preact/signals";
import { siteRoot } from "./entrance";

export const worksOffline = signal(false);

/** Starts a newer version, once one has been fetched. */
export const update = signal<(() => void) | undefined>(undefined);

/** Shows the browser's offer to install, in the browsers that let a page do so. */
export const install = signal<(() => void) | undefined>(undefined);

function offer(newer: ServiceWorker): void {
  update.value = () => {
    // Another tab may have started it already.
    if (newer.state !== "installed") return location.reload();
    newer.addEventListener("statechange", () => newer.state === "activated" && location.reload());
    newer.postMessage("take over");
  };
}

function follow(registration: ServiceWorkerRegistration): void {
  const look = (): void => {
    const { installing, waiting, active } = registration;
    installing?.addEventListener("statechange", look);
    if (waiting && active) offer(waiting);
    worksOffline.value = !!active;
  };
  look();
  registration.addEventListener("updatefound", look);
  // An app on a home screen may not be loaded again for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

export function keepOffline(): void {
  if (!siteRoot) return;
  // Over plain http and in some private windows there is none, and the site then needs its host.
  navigator.serviceWorker?.register(`${siteRoot}service-worker.js`).then(follow, () => {});
  addEventListener("beforeinstallprompt", (event) => {
    install.value = () => {
      install.value = undefined;
      (event as Event & { prompt(): void }).prompt();
    };
  });
}
