// Keeps every file of the site, and serves it from the device. A new version waits until no page of the old one is
// open, or until a user asks for it.

import { precacheAndRoute } from "workbox-precaching";

declare function skipWaiting(): Promise<void>;

// Chat programs add parameters of their own to a link.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/.*/] });
addEventListener("message", ({ data }) => data === "take over" && skipWaiting());
