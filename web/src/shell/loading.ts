import { useLayoutEffect, useState } from "preact/hooks";
import { problemOf, type Refusal } from "./api";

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
      (thrown) => wanted && setResult({ key, problem: problemOf(thrown) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return result.key === key ? result : {};
}
