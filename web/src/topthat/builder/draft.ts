/** The stack that a player is building, before they call it, and what each input does to it. */

import { AT_REST, type Drop, dropOf, type Flippable, type Mouth, type Piece } from "../pieces";

export interface Draft {
  stack: readonly Drop[];
  mouths: Record<Flippable, Mouth>;
  opened: boolean;
}

export type Input = Piece | `flip ${Flippable}` | "takeBack" | "clear" | "cutAway" | "call";

export const EMPTY_DRAFT: Draft = { stack: [], mouths: AT_REST, opened: false };

export function isPlaced({ stack }: Draft, piece: Piece): boolean {
  return stack.some((drop) => drop.piece === piece);
}

/** A placed piece flips where it is, and those above it settle again. */
function flip(draft: Draft, piece: Flippable): Draft {
  const mouths: Draft["mouths"] = { ...draft.mouths, [piece]: draft.mouths[piece] === "up" ? "down" : "up" };
  return { ...draft, mouths, stack: draft.stack.map((drop) => dropOf(drop.piece, mouths)) };
}

/** Those above it settle again. */
export function without(draft: Draft, piece: Piece): Draft {
  return { ...draft, stack: draft.stack.filter((drop) => drop.piece !== piece) };
}

/** A piece's own input places it, or takes it off if it is placed. */
export function afterInput(draft: Draft, input: Exclude<Input, "call">): Draft {
  switch (input) {
    case "flip hat":
      return flip(draft, "hat");
    case "flip cup":
      return flip(draft, "cup");
    case "takeBack":
      return { ...draft, stack: draft.stack.slice(0, -1) };
    case "clear":
      return { ...draft, stack: [] };
    case "cutAway":
      return { ...draft, opened: !draft.opened };
    default:
      return isPlaced(draft, input)
        ? without(draft, input)
        : { ...draft, stack: [...draft.stack, dropOf(input, draft.mouths)] };
  }
}
