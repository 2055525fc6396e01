import { useEffect, useRef } from "preact/hooks";
import { stackNotation } from "../pieces";
import { keptDraft } from "./drafts";
import type { Props } from "./props";

/** Tells the table what this device's seats were still building, once the round is over and it can help nobody. */
export function useUnfinishedReport(props: Props): void {
  const { view, you, online, send } = props;
  const built = useRef(0);
  if (view.phase === "building") built.current = view.round;
  useEffect(() => {
    if (!view.outcome || built.current !== view.round || !online) return;
    for (const seat of you.seats) {
      const drops = keptDraft(props, seat).stack;
      const stack = stackNotation(drops);
      if (
        stack &&
        !view.seats[seat]?.called &&
        !view.calls.some((call) => call.seat === seat && call.stack === stack)
      ) {
        send({ type: "progress", round: view.round, seat, pieces: drops.length, stack });
      }
    }
  }, [view.outcome !== null]);
}
