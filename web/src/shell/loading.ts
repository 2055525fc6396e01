import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf, Refusal } from "./api";
import { reloadIfUpgraded } from "./upgrade";

export interface Loaded<T> {
  value?: T;
  problem?: Refusal;
}

/** Runs `load` once for each `key`. Neither field is set while it runs. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<Loaded<T> & { key?: string }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ key, value }),
      async (thrown) => {
        // An upgrade takes away the files that this page has yet to load.
        if (!(thrown instanceof Refusal)) await reloadIfUpgraded();
        if (wanted) setResult({ key, problem: problemOf(thrown) });
      },
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return result.key === key ? result : {};
}
