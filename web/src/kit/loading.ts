import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf, Refusal } from "./refusal";
import { reloadIfUpgraded } from "./upgrade";

export interface Loaded<T> {
  value?: T;
  problem?: Refusal;
}

/** Runs `load` once for each `key`. Neither field is set while it runs. Its signal says that nobody waits any more. */
export function useLoaded<T>(key: string, load: (unwanted: AbortSignal) => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<Loaded<T> & { key?: string }>({});
  useLayoutEffect(() => {
    const waiting = new AbortController();
    const { signal } = waiting;
    load(signal).then(
      (value) => signal.aborted || setResult({ key, value }),
      async (thrown) => {
        if (signal.aborted) return;
        // An upgrade takes away the files that this page has yet to load.
        if (!(thrown instanceof Refusal)) await reloadIfUpgraded();
        if (!signal.aborted) setResult({ key, problem: problemOf(thrown) });
      },
    );
    return () => waiting.abort();
  }, [key]);
  return result.key === key ? result : {};
}
