import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { BREAKPOINTS } from "../../kit/breakpoints";
import { stored } from "../../kit/stored";
import type { Props } from "./props";

/** Who looks at this screen: spectators, one player, or several who sit in a row or around it. */
export type Layout = "watch" | "own" | "row" | "around";

/** A screen that is played by touch, and tall enough for two sides, is taken to lie between its players. */
const LIES_FLAT = `(pointer: coarse) and (not ${BREAKPOINTS.low})`;

const around = stored("topthat.around", v.nullable(v.boolean()), null);

/** The layout, and the way to swap a row for two sides. It holds still during a race, even if the screen is turned. */
export function useLayout({ round, phase }: Props["view"], people: number): [Layout, () => void] {
  const chosen = around.value;
  const isAround = useMemo(() => chosen ?? matchMedia(LIES_FLAT).matches, [chosen, round, phase]);
  const shared = isAround ? "around" : "row";
  return [people > 1 ? shared : people === 1 ? "own" : "watch", () => around.set(!isAround)];
}
