// Keeps every file of the site, and serves it from the device. A new version waits until no page of the old one is
// open, or until a user asks for it.

import { getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";

declare function skipWaiting(): Promise<void>;

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Response): void;
}

// A host adds a folder's closing slash, without which its relative links go astray. Offline, this must.
addEventListener("fetch", (event) => {
  const [address] = (event as FetchEvent).request.url.split(/[?#]/);
  if (getCacheKeyForURL(`${address}/index.html`)) (event as FetchEvent).respondWith(Response.redirect(`${address}/`));
});

// Chat programs add parameters of their own to a link.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/.*/] });
addEventListener("message", ({ data }) => data === "take over" && skipWaiting());
