import { readSetting, useSetting, writeSetting } from "../setting";

export type Language = "en" | "fr";

function known(tag: string): Language | undefined {
  const language = tag.toLowerCase().split("-")[0];
  return language === "en" || language === "fr" ? language : undefined;
}

/** The first of these language tags that we speak, else English. */
export function pickLanguage(tags: readonly string[]): Language {
  return tags.map(known).find(Boolean) ?? "en";
}

/** The reader's choice, else the browser's. */
function currentLanguage(): Language {
  return pickLanguage([readSetting("language", ""), ...(globalThis.navigator?.languages ?? [])]);
}

export function setLanguage(language: Language): void {
  document.documentElement.lang = language;
  writeSetting("language", language);
}

export function useLanguage(): Language {
  useSetting("language", "");
  return currentLanguage();
}

export function useWords<Words>(words: Record<Language, Words>): Words {
  return words[useLanguage()];
}
