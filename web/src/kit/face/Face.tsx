import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Face as Look } from "../../generated/tables";
import type { Layer } from "../felt";
import css from "./face.module.css";
import { type Character, type Figure, paint, type Robot } from "./looks";

const NOBODY = "M20 23a12 12 0 0 1 24 0 12 12 0 0 1-24 0zM12 55c0-22 40-22 40 0z";

const drawings = signal<typeof import("./drawings")>();
const portraits = signal<Record<string, Layer[] | undefined>>({});

async function loadPortrait({ character, load }: Figure): Promise<void> {
  const layers = await load().catch(() => undefined);
  portraits.value = { ...portraits.value, [character]: layers };
}

/** Until the drawings come, a face is its colour alone. */
async function loadDrawings(): Promise<void> {
  drawings.value ??= await import("./drawings").catch(() => undefined);
}

/** A person's face, a bot's or nobody's, as wide as `--face`. It is decoration: put a name beside it. */
export function Face({ face, children }: { face: Look | Robot | Figure | null; children?: ComponentChildren }) {
  const { character: who, colour } = typeof face === "string" ? { character: face, colour: null } : (face ?? {});
  const figure = typeof face === "object" && face && "load" in face ? face : undefined;
  const portrait = figure && portraits.value[figure.character];
  const pen = drawings.value;
  function drawing() {
    if (figure) return portrait && pen?.portray(portrait);
    return who ? pen?.draw(who as Character | Robot) : <path d={NOBODY} />;
  }
  useEffect(() => void (figure && !portrait && loadPortrait(figure)), [who]);
  useEffect(() => void loadDrawings(), []);
  return (
    <svg
      class={css.face}
      data-part="face"
      data-face={who}
      data-colour={colour}
      data-figure={figure && true}
      style={colour ? { background: paint(colour) } : undefined}
      viewBox="-3 -3 70 70"
      fill="none"
      aria-hidden="true"
    >
      {useMemo(drawing, [pen, who, portrait])}
      {children}
    </svg>
  );
}
