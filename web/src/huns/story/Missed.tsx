import { useEffect, useState } from "preact/hooks";
import { useSlowness } from "../Settings";
import { useWording } from "../wording";
import type { Line } from "./lines";

/** A screen reader announces only what changes in a region that it already knows. */
export const SETTLE_MS = 500;

/** Tells a screen reader what a returning player missed, where no playback will. */
export function Missed({ lines }: { lines: Line[] }) {
  const { words } = useWording();
  const isPlayed = useSlowness() > 0;
  const [told, setTold] = useState("");
  useEffect(() => {
    if (isPlayed || lines.length === 0) return;
    const text = words.labelled(words.sinceYourTurn, lines.map((line) => line.text).join(" "));
    const timer = setTimeout(() => setTold(text), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p class="visually-hidden" role="status" data-part="missed">
      {told}
    </p>
  );
}
