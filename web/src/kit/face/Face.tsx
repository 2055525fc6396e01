import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Face as Look } from "../../generated/tables";
import css from "./face.module.css";
import { paint, type Robot } from "./looks";

const NOBODY = "M20 23a12 12 0 0 1 24 0 12 12 0 0 1-24 0zM12 55c0-22 40-22 40 0z";

const drawings = signal<typeof import("./drawings")>();

/** Until the drawings come, a face is its colour alone. */
async function loadDrawings(): Promise<void> {
  drawings.value ??= await import("./drawings").catch(() => undefined);
}

/** A person's face, a bot's or nobody's, as wide as `--face`. It is decoration: put a name beside it. */
export function Face({ face, children }: { face: Look | Robot | null; children?: ComponentChildren }) {
  const { character: who, colour } = typeof face === "string" ? { character: face, colour: null } : (face ?? {});
  const draw = drawings.value?.draw;
  useEffect(() => void loadDrawings(), []);
  return (
    <svg
      class={css.face}
      data-part="face"
      data-face={who}
      data-colour={colour}
      style={colour ? { background: paint(colour) } : undefined}
      viewBox="-3 -3 70 70"
      fill="none"
      aria-hidden="true"
    >
      {useMemo(() => (who ? draw?.(who) : <path d={NOBODY} />), [draw, who])}
      {children}
    </svg>
  );
}
