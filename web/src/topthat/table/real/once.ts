import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Props } from "../props";

/** Lets one act through, for a seat, until the round moves on or the act is refused or lost. */
export function useOnce({ view, error, online }: Props) {
  const actor = useSignal<number | null>(null);
  const tries = view.seats.reduce((sum, seat) => sum + seat.tries, 0);
  useLayoutEffect(() => {
    actor.value = null;
  }, [view.round, view.phase, tries, online]);
  useLayoutEffect(() => {
    if (error) actor.value = null;
  }, [error]);
  function once(seat: number, act: () => void) {
    if (actor.peek() !== null) return;
    actor.value = seat;
    act();
  }
  return [actor.value, once] as const;
}
