import * as v from "valibot";
import { stored } from "../stored";

export type Language = "en" | "fr";

function known(tag: string): Language | undefined {
  const language = tag.toLowerCase().split("-")[0];
  return language === "en" || language === "fr" ? language : undefined;
}

/** The first of these language tags that we speak, else English. */
export function pickLanguage(tags: readonly string[]): Language {
  return tags.map(known).find(Boolean) ?? "en";
}

const chosen = stored("language", v.string(), "");

/** The reader's choice, else the browser's. */
export function useLanguage(): Language {
  return pickLanguage([chosen.value, ...(globalThis.navigator?.languages ?? [])]);
}

export function setLanguage(language: Language): void {
  document.documentElement.lang = language;
  chosen.set(language);
}

/** A bundle of words is `i18n/NAME.ts`, with the English and the hook, and `NAME.fr.ts`. It loads with what uses it. */
export function useWords<Words>(words: Record<Language, Words>): Words {
  return words[useLanguage()];
}

/** For a key from outside: an address, or a server that may be newer than this page. */
export function lookUp<Value>(values: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(values, key) ? values[key] : undefined;
}
