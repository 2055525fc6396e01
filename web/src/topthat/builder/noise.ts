import type { Tune } from "../../kit/sound";
import { settle } from "../geometry";
import type { Draft } from "./draft";

/** What a change to the draft sounds like. It tells no more than the picture does. */
export function noiseOf(before: Draft, after: Draft): Tune | undefined {
  const fallen = ({ stack }: Draft) => settle(stack).fallen.length;
  if (fallen(after) > fallen(before)) return "topple";
  if (after.stack.length > before.stack.length) return after.stack.at(-1)?.piece;
  if (after.stack.length < before.stack.length) return "lift";
  if (after.mouths !== before.mouths) return "flip";
  return after.opened === before.opened ? undefined : "tap";
}
