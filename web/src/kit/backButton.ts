// Back closes a dialog. Opening one adds an entry to the history, which stays for the next: taking it off again would
// race with whatever the dialog's buttons do.
import { useLayoutEffect, useRef } from "preact/hooks";

const closers: (() => void)[] = [];
let isOnEntry = Boolean(globalThis.history?.state?.forDialogs);

/** Following a link that differs only by its fragment also fires `popstate`. The entry under ours always has a state. */
const isNewFragment = () => history.state === null;

function addEntry(): void {
  if (!history.state?.forDialogs) {
    history.replaceState({ ...history.state }, "");
    history.pushState({ ...history.state, forDialogs: true }, "");
  }
  isOnEntry = true;
}

globalThis.addEventListener?.("popstate", ({ isTrusted }) => {
  const wentBack = isTrusted && isOnEntry && !history.state?.forDialogs && !isNewFragment();
  isOnEntry = Boolean(history.state?.forDialogs);
  if (!wentBack) return;
  if (closers.length === 0) return history.back();
  if (closers.length > 1) addEntry();
  closers.at(-1)?.();
});

export function useBackButton(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    const closer = () => latest.current();
    closers.push(closer);
    addEntry();
    return () => closers.splice(closers.indexOf(closer), 1);
  }, []);
}
