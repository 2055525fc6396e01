import { reasons } from "../../generated/words.json";
import type { Language } from "../../kit/i18n";

/** The reasons that cards' words give for an answer that is not on offer. */
export function reasonsIn(language: Language) {
  const all = Object.entries(reasons).map(([name, text]) => [
    name,
    (card: string) => text[language].replace("{card}", () => card),
  ]);
  return Object.fromEntries(all) as Record<keyof typeof reasons, (card: string) => string>;
}
