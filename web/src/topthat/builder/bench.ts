/** One player's pieces, and what each input does to them. */

import { AT_REST, type Drop, dropOf, type Flippable, type Mouth, type Piece } from "../pieces";

export interface Bench {
  stack: readonly Drop[];
  mouths: Record<Flippable, Mouth>;
  opened: boolean;
}

export type Input = Piece | `flip ${Flippable}` | "takeBack" | "clear" | "cutAway" | "call";

export const EMPTY_BENCH: Bench = { stack: [], mouths: AT_REST, opened: false };

export function isPlaced({ stack }: Bench, piece: Piece): boolean {
  return stack.some((drop) => drop.piece === piece);
}

/** A placed piece flips where it is, and those above it settle again. */
function flip(bench: Bench, piece: Flippable): Bench {
  const mouths: Bench["mouths"] = { ...bench.mouths, [piece]: bench.mouths[piece] === "up" ? "down" : "up" };
  return { ...bench, mouths, stack: bench.stack.map((drop) => dropOf(drop.piece, mouths)) };
}

export function afterInput(bench: Bench, input: Exclude<Input, "call">): Bench {
  switch (input) {
    case "flip hat":
      return flip(bench, "hat");
    case "flip cup":
      return flip(bench, "cup");
    case "takeBack":
      return { ...bench, stack: bench.stack.slice(0, -1) };
    case "clear":
      return { ...bench, stack: [] };
    case "cutAway":
      return { ...bench, opened: !bench.opened };
    default:
      return isPlaced(bench, input) ? bench : { ...bench, stack: [...bench.stack, dropOf(input, bench.mouths)] };
  }
}
