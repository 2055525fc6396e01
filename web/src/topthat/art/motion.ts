/** Pieces drop, settle, wobble and topple. Nothing here knows a card, so nothing can hint at a right stack. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { type Resting, type Settled, settle } from "../geometry";
import { type Drop, stackNotation } from "../pieces";
import { hasToppled, type Pose, piecesOf, poseIn, transformOf, upright, zoomFor, zoomOf } from "./scene";

/** `live`: each change moves the pieces from where they were. `replay`: they all drop in turn. */
export type Motion = "live" | "replay";

const TURN_MS = 130;
const LANDING_MS = 200;
const BOUNCE_MS = 100;
const WOBBLE_MS = 650;
const TEETER_MS = 600;
const SCATTER_MS = 550;
const DROP_HEIGHT = 75;

/** A keyframe, at a time in milliseconds. */
type Moment = [ms: number, frame: Keyframe];

function play(elements: Iterable<Element>, moments: Moment[]): void {
  const duration = moments.at(-1)?.[0] ?? 1;
  const frames = moments.map(([ms, frame]) => ({ ...frame, offset: ms / duration }));
  for (const element of elements) {
    for (const earlier of element.getAnimations()) earlier.cancel();
    element.animate(frames, duration);
  }
}

const raised = (pose: Pose, by: number) => ({ ...pose, y: pose.y - by });

/** One piece's way from `from`, or from the sky. It sets off at `start`, and is thrown down at `collapse`. */
function journey(resting: Resting, from: Pose | undefined, to: Pose, start: number, collapse?: number): Moment[] {
  const at = (ms: number, pose: Pose, easing = "ease-in", opacity = 1): Moment => [
    ms,
    { transform: transformOf(resting.piece, pose), easing, opacity },
  ];
  const perch = collapse === undefined ? to : upright(resting);
  const origin = from ?? raised(perch, DROP_HEIGHT);
  const landed = start + LANDING_MS;
  const landing = [
    at(0, origin, "step-end", from || start === 0 ? 1 : 0),
    at(start, origin),
    at(landed, perch, "ease-out"),
    at(landed + BOUNCE_MS / 2, raised(perch, origin.y < perch.y ? 2.5 : 0)),
    at(landed + BOUNCE_MS, perch),
  ];
  if (collapse === undefined) return landing;
  return [
    ...landing,
    at(collapse, perch, "linear"),
    at(collapse + 0.25 * SCATTER_MS, { x: 0.45 * to.x, y: perch.y - 4, turn: 0.3 * to.turn }),
    at(collapse + 0.65 * SCATTER_MS, { ...to, x: 0.85 * to.x, turn: 0.85 * to.turn }, "ease-out"),
    at(collapse + 0.8 * SCATTER_MS, { ...raised(to, 7), x: 0.95 * to.x, turn: 1.05 * to.turn }),
    at(collapse + SCATTER_MS, to),
  ];
}

/** Leans the whole stack to each of `angles` in turn, from upright and back to it. */
function sway(start: number, ms: number, angles: number[]): Moment[] {
  const lean = (angle: number) => ({ transform: `rotate(${angle}deg)`, easing: "ease-in-out" });
  const steps = [0, ...angles, 0];
  return [[0, lean(0)], ...steps.map((angle, step): Moment => [start + (ms * step) / (steps.length - 1), lean(angle)])];
}

function move(picture: Element, before: Settled, after: Settled, turnMs: number): void {
  const all = (selector: string) => picture.querySelectorAll(selector);
  const pieces = piecesOf(after);
  const landed = Math.max(0, pieces.length - 1) * turnMs + LANDING_MS;
  const collapse = hasToppled(after) && !hasToppled(before) ? landed + TEETER_MS : undefined;

  for (const [order, resting] of pieces.entries()) {
    const was = piecesOf(before).find(({ piece }) => piece === resting.piece);
    const flips = was && was.mouth !== resting.mouth;
    const from = was && poseIn(before, was);
    const to = poseIn(after, resting);
    if (from && !flips && from.y === to.y && from.x === to.x) continue;
    const origin = flips && from ? { ...from, turn: from.turn - 180 } : from;
    play(all(`[data-piece="${resting.piece}"]`), journey(resting, origin, to, order * turnMs, collapse));
  }

  const zoom = (scale: number) => ({ scale, easing: "ease-in-out" });
  const first = zoom(turnMs > 0 ? zoomFor(pieces) : zoomOf(before));
  const last = zoom(zoomOf(after));
  if (collapse !== undefined) {
    const whole = zoom(zoomFor(pieces));
    play(all("[data-part=camera]"), [
      [0, first],
      [landed, whole],
      [collapse, whole],
      [collapse + SCATTER_MS, last],
    ]);
    play(all("[data-part=sway]"), sway(landed, 1.25 * TEETER_MS, [-3, 5, -8, 13]));
    return;
  }
  play(all("[data-part=camera]"), [
    [0, first],
    [landed + BOUNCE_MS, last],
  ]);
  if (hasToppled(after)) return;
  const angle = 0.7 + 0.45 * pieces.length;
  play(all("[data-part=sway]"), sway(landed, WOBBLE_MS, [angle, -0.7 * angle, 0.4 * angle, -0.2 * angle]));
}

/** Returns the ref for the picture. It is always drawn as it will end, so no input waits for a movement. */
export function useMotion(stack: readonly Drop[], motion: Motion | undefined) {
  const picture = useRef<SVGSVGElement>(null);
  const shown = useRef(stack);
  useLayoutEffect(() => {
    const before = motion === "replay" ? [] : shown.current;
    shown.current = stack;
    if (!motion || !picture.current || before === stack) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    move(picture.current, settle(before), settle(stack), motion === "replay" ? TURN_MS : 0);
  }, [stackNotation(stack), motion]);
  return picture;
}
