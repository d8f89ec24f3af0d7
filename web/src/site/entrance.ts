// How the app was entered. Each page of the site says so, and the one file has no such tag.

const tag = document.querySelector<HTMLMetaElement>("meta[name=tirada-site]");

/** The address of the site's front page, if this is the site. */
export const siteRoot = tag ? new URL(tag.content, location.href).href : undefined;

/** What a calculator's own address opens, and in which language. */
export const { start = "", language = "" } = tag?.dataset ?? {};

/** Whether it was opened from a home screen, where the system may close it at any time. */
export const isInstalled = matchMedia("(display-mode: standalone)").matches;
