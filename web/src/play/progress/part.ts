import type { Language } from "../../kit/i18n";
import type { Stored } from "../../kit/stored";

/** A stored thing that the progress file carries. It has a `merge`, and holds no token. */
export interface ProgressPart<T = unknown> {
  thing: Stored<T>;
  /** How many it holds of each kind that a player would count, and the words for such a number. */
  counts?(value: T, language: Language): [number, (count: number) => string][];
  /** Its value in a file of version 1. */
  inFirstFile?(file: Record<string, unknown>): unknown;
  /** The `format` of such a file that held it alone. */
  formerFormat?: string;
}

export function part<T>(thing: Stored<T>, rest: Omit<ProgressPart<T>, "thing"> = {}): ProgressPart {
  return { thing, ...rest };
}

/** What is in `after` and was not in `before`, such as "2 decks". */
export function gainsOf({ counts }: ProgressPart, before: unknown, after: unknown, language: Language): string[] {
  const earlier = counts?.(before, language);
  return (counts?.(after, language) ?? []).flatMap(([count, say], kind) => {
    const gain = count - (earlier?.[kind]?.[0] ?? 0);
    return gain > 0 ? [say(gain)] : [];
  });
}
