import { useLayoutEffect, useState } from "preact/hooks";
import { dropFragment } from "./router";

/** A private link's secret, and the way to take it out of the address. No server or proxy sees a fragment. */
export function useFragment(name: string): [string | null, () => void] {
  const read = () => new URLSearchParams(location.hash.slice(1)).get(name);
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    const update = () => setValue(read());
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  function clear() {
    dropFragment();
    setValue(null);
  }
  return [value, clear];
}
