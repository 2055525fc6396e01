import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../../generated/topthat";
import type { Props } from "./props";

/** What is left of the phase, counted down on this device; null when it has no end. */
export function useTimeLeft(view: View): number | null {
  const endsAt = useMemo(() => (view.left_ms === null ? null : performance.now() + view.left_ms), [view]);
  const [, setTick] = useState(0);
  useEffect(() => {
    if (endsAt === null) return;
    const timer = setInterval(() => setTick(performance.now()), 100);
    return () => clearInterval(timer);
  }, [endsAt]);
  return endsAt === null ? null : Math.max(0, endsAt - performance.now());
}

/**
 * Reads the time since this page showed the card. If the round began before the page was loaded or while it was
 * offline, it claims the longest time: the server cuts that to what it observed, so reloading gains nothing.
 */
export function useStopwatch({ view, subscribe }: Props): () => number {
  const shown = useRef<{ round: number; at: number } | null>(null);
  const joinedLate = useRef(view.phase === "building" ? view.round : 0);
  useLayoutEffect(
    () =>
      subscribe(({ fresh, view: next }) => {
        if (fresh && next?.phase === "building" && shown.current?.round !== next.round) joinedLate.current = next.round;
      }),
    [subscribe],
  );
  useLayoutEffect(() => {
    if (view.phase === "building") shown.current = { round: view.round, at: performance.now() };
  }, [view.round, view.phase]);
  return () =>
    shown.current && shown.current.round !== joinedLate.current
      ? Math.round(performance.now() - shown.current.at)
      : Number.MAX_SAFE_INTEGER;
}
