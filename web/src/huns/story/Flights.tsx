import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useReducedMotion } from "../media";
import { useSlowness } from "../Settings";
import css from "./effects.module.css";
import { gainsOf } from "./gains";
import type { Point } from "./moves";
import { pauseOn } from "./pace";
import type { PublicEvent } from "./story";
import { type Trip, tripsOf } from "./trips";

/** A piece may still be flying this many events later. */
const IN_THE_AIR = 24;

type Places = Map<string, Point | undefined>;

function centre(spot: Element): Point | undefined {
  const { x, y, width, height } = spot.getBoundingClientRect();
  const point = { x: x + width / 2, y: y + height / 2 };
  return width && point.y > 0 && point.y < innerHeight ? point : undefined;
}

function find(names: string[], before: Places): Point | undefined {
  const now = (name: string) => [...document.querySelectorAll(`[data-spot="${CSS.escape(name)}"]`)].map(centre);
  return names.flatMap((name) => [...now(name), before.get(name)]).find(Boolean);
}

function Flight({ from, to, piece, move, before }: Trip & { before: Places }) {
  const ref = useRef<HTMLDivElement>(null);
  const [hasLanded, setLanded] = useState(false);
  const slowness = useSlowness();
  useLayoutEffect(() => {
    const [start, end] = [find(from, before), find(to, before)];
    if (ref.current && start && end) move(ref.current, { from: start, to: end, slowness });
    Promise.allSettled(ref.current?.getAnimations().map(({ finished }) => finished) ?? []).then(() => setLanded(true));
  }, []);
  return hasLanded ? null : (
    <div ref={ref} class={css.flight} data-part="flight" aria-hidden="true">
      {piece}
    </div>
  );
}

interface Props {
  story: PublicEvent[];
  from: number;
  to: number;
  seats: number[];
}

/** Pieces that cross the screen, once each, for what happened between `from` and `to`. The game never waits for them. */
export function Flights({ story, from, to, seats }: Props) {
  const first = useRef(to - 1).current;
  const start = useReducedMotion() ? to : Math.max(first, from, to - IN_THE_AIR);
  const gains = useMemo(() => gainsOf(story), [story]);
  // A wagon is off the board by the time that it sets out.
  const before = useRef<Places>(new Map()).current;
  useLayoutEffect(() => {
    before.clear();
    for (const spot of document.querySelectorAll<HTMLElement>('[data-spot^="wagon "]'))
      before.set(spot.dataset.spot ?? "", centre(spot));
  }, [to]);
  return story
    .slice(start, to)
    .flatMap((event, offset) =>
      tripsOf(event, gains.get(start + offset), pauseOn(event, seats) > 0).map((trip, index) => (
        <Flight key={`${start + offset} ${index}`} {...trip} before={before} />
      )),
    );
}
