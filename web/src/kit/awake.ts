import { useEffect } from "preact/hooks";

/** A lock ends when the page is hidden, and Safari grants one only during a tap. */
const OCCASIONS = ["visibilitychange", "pointerup", "click", "keydown"];

/** Browsers offer this on HTTPS and localhost only, and may refuse. */
export function useScreenAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    const over = new AbortController();
    let lock: WakeLockSentinel | undefined;
    const isHeld = () => lock?.released === false;
    async function hold() {
      if (document.hidden || isHeld()) return;
      const granted = await navigator.wakeLock.request("screen").catch(() => undefined);
      if (over.signal.aborted || isHeld()) granted?.release();
      else lock = granted;
    }
    hold();
    for (const type of OCCASIONS) addEventListener(type, hold, { capture: true, signal: over.signal });
    return () => {
      over.abort();
      lock?.release();
    };
  }, [wanted]);
}
