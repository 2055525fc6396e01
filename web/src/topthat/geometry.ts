/** Where dropped pieces come to rest. This is for drawing only: the server judges stacks. */

import { type Drop, FLOOR, SIZES } from "./pieces";

export interface Resting extends Drop {
  /** Height of its lowest point above the table. */
  base: number;
}

export interface Settled {
  standing: Resting[];
  /** The piece that landed on the rabbit alone and all after it, each at the height from which it falls off. */
  fallen: Resting[];
}

/** Solid matter between two diameters and two heights. */
interface Ring {
  inner: number;
  outer: number;
  low: number;
  high: number;
}

function rings({ piece, mouth }: Drop): Ring[] {
  const { width, bore, height } = SIZES[piece];
  const wall = { inner: bore, outer: width, low: 0, high: height };
  if (!mouth) return [wall];
  const low = mouth === "up" ? 0 : height - FLOOR;
  return [wall, { inner: 0, outer: bore, low, high: low + FLOOR }];
}

/** The base at which `below` stops `falling`. */
function contact(falling: Drop, below: Resting): number {
  const stops = rings(falling).flatMap((upper) =>
    rings(below)
      .filter((lower) => upper.inner < lower.outer && lower.inner < upper.outer)
      .map((lower) => below.base + lower.high - upper.low),
  );
  return Math.max(...stops);
}

export function settle(stack: readonly Drop[]): Settled {
  const standing: Resting[] = [];
  const fallen: Resting[] = [];
  for (const drop of stack) {
    const base = Math.max(0, ...standing.map((below) => contact(drop, below)));
    const supports = standing.filter((below) => contact(drop, below) === base);
    const topples = base > 0 && supports.every(({ piece }) => piece === "rabbit");
    (topples || fallen.length > 0 ? fallen : standing).push({ ...drop, base });
  }
  return { standing, fallen };
}

export function top({ piece, base }: Resting): number {
  return base + SIZES[piece].height;
}

export function isInside(inner: Resting, outer: Resting): boolean {
  return SIZES[outer.piece].bore > SIZES[inner.piece].width && inner.base < top(outer) && outer.base < top(inner);
}

export interface Layer {
  resting: Resting;
  side: "back" | "front";
}

/** The order in which to paint: a hollow piece's back goes behind what it holds, and its front before. */
export function layers(standing: readonly Resting[]): Layer[] {
  const painted: Layer[] = [];
  for (const resting of standing) {
    const cover = painted.findIndex((layer) => layer.side === "front" && isInside(resting, layer.resting));
    const front = cover < 0 ? painted.length : cover;
    painted.splice(front, 0, { resting, side: "front" });
    const held = painted.findIndex((layer) => isInside(layer.resting, resting));
    painted.splice(held < 0 ? front : held, 0, { resting, side: "back" });
  }
  return painted;
}
