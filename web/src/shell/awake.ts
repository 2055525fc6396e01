import { useEffect } from "preact/hooks";

/** Browsers offer this on HTTPS and localhost only, and may refuse. */
export function useScreenAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
