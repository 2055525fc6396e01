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

export function useWords<Words>(words: Record<Language, Words>): Words {
  return words[useLanguage()];
}
