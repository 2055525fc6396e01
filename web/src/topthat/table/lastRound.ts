import { useEffect, useMemo, useState } from "preact/hooks";
import type { Options, View } from "../../generated/topthat";
import type { Props } from "./props";

const LONGEST_MS = 4000;

/** The view, except that the round which ends the game first has its result shown like any other. */
export function useLastRoundFirst({ view, table }: Props): View {
  const [isShown, setShown] = useState(view.phase === "over");
  const ms = Math.min(LONGEST_MS, (table.options as unknown as Options).pause_ms / 2);
  const isHeld = view.phase === "over" && view.outcome !== null && view.ending !== "resignation" && !isShown;
  useEffect(() => {
    if (!isHeld) return;
    const timer = setTimeout(() => setShown(true), ms);
    return () => clearTimeout(timer);
  }, [isHeld]);
  const held = useMemo<View>(() => ({ ...view, phase: "result", phase_ms: ms, left_ms: ms }), [isHeld]);
  return isHeld ? held : view;
}
