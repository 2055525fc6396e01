import { useWords } from "./i18n";
import { en } from "./i18n/shell.en";
import { fr } from "./i18n/shell.fr";

export type ShellWords = typeof en;

export function useShellWords(): ShellWords {
  return useWords({ en, fr });
}

/** The words for a key that the server chose, which may be newer than this page. */
export function lookUp(words: Record<string, string>, key: string): string | undefined {
  return Object.hasOwn(words, key) ? words[key] : undefined;
}
