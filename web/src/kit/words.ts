import { useWords } from "./i18n";
import { en } from "./i18n/shell.en";
import { fr } from "./i18n/shell.fr";

export type ShellWords = typeof en;

export function useShellWords(): ShellWords {
  return useWords({ en, fr });
}

/** For a key from outside: an address, or a server that may be newer than this page. */
export function lookUp<Value>(values: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(values, key) ? values[key] : undefined;
}
