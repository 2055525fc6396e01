import { useEffect, useMemo, useState } from "preact/hooks";
import type { Options, View } from "../../generated/topthat";
import type { Props } from "./props";

const LONGEST_MS = 4000;

/**
 * The props, except that the round which ends the game first has its result shown like any other.
 * Where results wait, this device's players move on from it when they are ready, and wait for nobody.
 */
export function useLastRoundFirst(props: Props): Props {
  const { view, table, you } = props;
  const { pause_ms, wait_for_ready } = table.options as unknown as Options;
  const [isShown, setShown] = useState(view.phase === "over");
  const ms = wait_for_ready && you.seats.length > 0 ? null : Math.min(LONGEST_MS, pause_ms / 2);
  const isHeld = view.phase === "over" && view.outcome !== null && view.ending !== "resignation" && !isShown;
  useEffect(() => {
    if (!isHeld || ms === null) return;
    const timer = setTimeout(() => setShown(true), ms);
    return () => clearTimeout(timer);
  }, [isHeld]);
  const held = useMemo<View>(() => {
    const seats = view.seats.map((seat, at) => ({ ...seat, awaited: ms === null && you.seats.includes(at) }));
    return { ...view, seats, phase: "result", phase_ms: ms, left_ms: ms };
  }, [isHeld]);
  return isHeld ? { ...props, view: held, send: () => setShown(true) } : props;
}
