// The page's own words. Those of the answers come from the library.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { CATALOGUES, type Key } from "../generated/catalogues";
import type { Language } from "../generated/protocol";
import * as entrance from "./site/entrance";

export type { Key };
export const LANGUAGES = Object.keys(CATALOGUES) as Language[];
export type Say = (key: Key, values?: Record<string, string | number>) => string;

const STORED = "tirada-language";

/** Marks a key that is said elsewhere, so that the catalogue's test sees that it is used. */
export function key(name: Key): Key {
  return name;
}

function speaker(language: Language): Say {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(CATALOGUES[language]));
  return (key, values) => {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`no message ${key}`);
    return bundle.formatPattern(pattern, values);
  };
}

export function inEachLanguage<T>(make: (language: Language) => T): Record<Language, T> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, make(language)])) as Record<Language, T>;
}

/** Something in several languages. One may be missing, as in what was stored before that language was added. */
export type Translated<T> = Partial<Record<Language, T>>;

/** The version in a language, or else the first that there is. */
export function inLanguage<T>(each: Translated<T> | undefined, language: Language): T | undefined {
  return each && (each[language] ?? Object.values(each)[0]);
}

export const SPEAKERS = inEachLanguage(speaker);

export const LanguageContext = createContext<Language>("en");

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

export function useWords(): Say {
  return SPEAKERS[useLanguage()];
}

const primary = (tag: string): string | undefined => tag.split("-")[0];

/** It needs both the language and the browser's region to write 1,5: Spain does, and Mexico writes 1.5. */
export function hasDecimalComma(language: Language): boolean {
  const locale = navigator.languages.find((tag) => primary(tag) === primary(language)) ?? language;
  return SPEAKERS[language](key("language-decimal-mark")) === "," && (1.5).toLocaleString(locale).includes(",");
}

export function storedLanguage(): string | null {
  try {
    return localStorage.getItem(STORED);
  } catch {
    // Storage may be turned off.
    return null;
  }
}

/** The language last chosen here, or else that of the address, or else the first of the browser's that Tirada speaks. */
function preferredLanguage(): Language {
  const spoken = (tag: string): Language | undefined =>
    LANGUAGES.find((language) => language === tag) ?? LANGUAGES.find((language) => primary(language) === primary(tag));
  return [storedLanguage() ?? "", entrance.language, ...navigator.languages].map(spoken).find(Boolean) ?? "en";
}

export const pageLanguage = signal(preferredLanguage());

export function chooseLanguage(language: Language): void {
  pageLanguage.value = language;
  try {
    localStorage.setItem(STORED, language);
  } catch {
    // The choice then lasts until the page is closed.
  }
}
