import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../../generated/topthat";
import type { Props } from "./props";

const TICK_MS = 100;

/** Counts down, on this device, from the `ms` that were left when `view` came. The last tick falls on zero. */
export function useTimeLeft(view: View, ms: number | null): number | null {
  const endsAt = useMemo(() => (ms === null ? null : performance.now() + ms), [view, ms]);
  const left = endsAt === null ? null : Math.max(0, endsAt - performance.now());
  const [, setTicks] = useState(0);
  useLayoutEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), Math.min(TICK_MS, Math.ceil(left)));
    return () => clearTimeout(timer);
  });
  return left;
}

/** Whether the race is on for this device: a head start may hold its card back. */
export function showsCard({ phase, card }: View): boolean {
  return phase === "building" && card !== null;
}

/**
 * Reads the time since this page showed the card. If the round began before the page was loaded or while it was
 * offline, it claims the longest time: the server cuts that to what it observed, so reloading gains nothing.
 */
export function useStopwatch({ view, arrival }: Props): () => number {
  const shown = useRef<{ round: number; at: number } | null>(null);
  const joinedLate = useRef(showsCard(view) ? view.round : 0);
  useLayoutEffect(() => {
    if (arrival && showsCard(arrival) && shown.current?.round !== arrival.round) joinedLate.current = arrival.round;
  }, [arrival]);
  useLayoutEffect(() => {
    if (showsCard(view)) shown.current = { round: view.round, at: performance.now() };
  }, [view.round, showsCard(view)]);
  return () =>
    shown.current && shown.current.round !== joinedLate.current
      ? Math.round(performance.now() - shown.current.at)
      : Number.MAX_SAFE_INTEGER;
}
