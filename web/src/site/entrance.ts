// How the app was entered. Each page of the site says so, and the one file has no such tag.

const tag = document.querySelector<HTMLMetaElement>("meta[name=tirada-site]");

/** The address of the site's front page, if this is the site. */
export const siteRoot = tag ? new URL(tag.content, location.href).href : undefined;

/** What a calculator's own address opens, and in which language. */
export const { start = "", language = "" } = tag?.dataset ?? {};

/** Whether it was opened from a home screen, where the system may close it at any time. */
export const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** A calculator's address must not stay for other screens, but a search engine, which touches nothing, should see it. */
function leaveEntrance(): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>("link:not([rel=stylesheet])")) {
    link.setAttribute("href", link.href);
  }
  history.replaceState(null, "", `${siteRoot}${language}/${location.hash}`);
}

for (const kind of language ? ["pointerdown", "keydown"] : []) addEventListener(kind, leaveEntrance, { once: true });
