// The page's own words. Those of the answers come from the library.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import englishControls from "../../crates/tirada-app/locales/en/controls.ftl";
import english from "../../crates/tirada-app/locales/en/page.ftl";
import spanishControls from "../../crates/tirada-app/locales/es/controls.ftl";
import spanish from "../../crates/tirada-app/locales/es/page.ftl";
import type { Key } from "../generated/keys";
import type { Language } from "../generated/protocol";

export type { Key };
export const LANGUAGES: Language[] = ["en", "es"];
export type Say = (key: Key, values?: Record<string, string | number>) => string;

const STORED = "tirada-language";

/** Marks a key that is said elsewhere, so that the catalogue's test sees that it is used. */
export function key(name: Key): Key {
  return name;
}

function speaker(language: Language, source: string): Say {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return (key, values) => {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`no message ${key}`);
    return bundle.formatPattern(pattern, values);
  };
}

export const SPEAKERS: Record<Language, Say> = {
  en: speaker("en", english + englishControls),
  es: speaker("es", spanish + spanishControls),
};

export const LanguageContext = createContext<Language>("en");

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

export function useWords(): Say {
  return SPEAKERS[useLanguage()];
}

/** Spain writes 1,5 and Mexico 1.5, and their spreadsheets part cells accordingly. */
export function hasDecimalComma(language: Language): boolean {
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  return language !== "en" && (1.5).toLocaleString(locale).includes(",");
}

/** The language last chosen here, or else the first of the browser's that Tirada speaks. */
export function preferredLanguage(): Language {
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(localStorage.getItem(STORED) ?? "");
  } catch {
    // Storage may be turned off, and then the browser's language will do.
  }
  return wanted.flatMap((tag) => LANGUAGES.filter((language) => tag.split("-")[0] === language))[0] ?? "en";
}

export function rememberLanguage(language: Language): void {
  try {
    localStorage.setItem(STORED, language);
  } catch {
    // The choice then lasts until the page is closed.
  }
}
