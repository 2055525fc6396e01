// What a table's page does unasked, for somebody who is not looking at it.
import { useEffect, useRef } from "preact/hooks";
import { carryToken, tokenFor } from "../device";
import { playSound } from "../sound";
import { goToRematch } from "./AfterGame";
import { hasCompany, type Session } from "./session";

/** Runs `react` when `value` changes, but not for the value that the page opened on. */
function useChange<T>(value: T, react: (value: T) => void): void {
  const last = useRef(value);
  useEffect(() => {
    if (value !== last.current) react(value);
    last.current = value;
  }, [value]);
}

/** Browsers offer this on HTTPS and localhost only, and may refuse. */
function useScreenAwake(wanted: boolean): void {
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

export function useSignals(session: Session): void {
  const { table, you, legal } = session;
  const { id, status, rematch } = table;
  const token = tokenFor(id);

  // Against bots the turn comes straight back, and a chime for each would only nag.
  const wantsChime = () => hasCompany(session) || document.hidden;
  useChange(legal.length > 0, (mine) => mine && wantsChime() && playSound("turn"));
  useChange(status, () => status === "playing" && legal.length === 0 && wantsChime() && playSound("go"));
  // Nobody holds a television, so it follows the players by itself.
  useChange(rematch, () => token && you.seats.length === 0 && goToRematch(session));
  useScreenAwake(status === "playing");

  useEffect(() => {
    if (rematch) carryToken(id, rematch);
  }, [rematch]);
}
