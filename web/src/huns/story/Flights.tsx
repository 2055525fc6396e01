import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Spot } from "../../generated/huns";
import { Cube } from "../art/Cube";
import { Die } from "../art/Die";
import { Wagon } from "../art/Wagon";
import { CardBack } from "../card/CardBack";
import { useReducedMotion } from "../media";
import type { PublicEvent } from "./story";
import css from "./story.module.css";

/** A piece may still be flying this many events later. */
const IN_THE_AIR = 16;

interface Trip {
  /** Values of `data-spot` on the board; the first that is in sight counts. */
  from: string[];
  to: string[];
  piece: ComponentChild;
}

function spots({ at, seat, index, card }: Spot, colour: string, actor: number): string[] {
  if (at === "reserve") return [`reserve ${colour}`];
  if (at === "hand") return [`hand ${actor}`, `seat ${actor}`];
  return [at === "card" ? `card ${card}` : `wagon ${seat} ${index}`, `seat ${seat}`];
}

function tripOf(event: PublicEvent): Trip | undefined {
  const camp = "seat" in event ? `seat ${event.seat}` : "";
  switch (event.type) {
    case "die":
      return { from: [`die ${event.colour}`], to: [camp], piece: <Die colour={event.colour} value={event.face} /> };
    case "cubes":
      return {
        from: spots(event.source, event.colour, event.seat),
        to: spots(event.target, event.colour, event.seat),
        piece: Array.from({ length: event.count }, (_, index) => <Cube key={index} colour={event.colour} />),
      };
    case "dispatch":
    case "wagon_taken": {
      const piece = <Wagon symbol={event.wagon.symbol} slots={event.wagon.layout} />;
      const place = [`wagon ${event.seat} ${event.index}`, `wagons ${event.seat}`, camp];
      return event.type === "dispatch"
        ? { from: place, to: [`zone ${event.seat} ${event.wagon.symbol}`, camp], piece }
        : { from: [`display ${event.display ?? "pile"}`, "dice"], to: place, piece };
    }
    case "swap":
      return {
        from: [`display ${event.display}`, "dice"],
        to: [`wagon ${event.seat} ${event.index}`, camp],
        piece: <Wagon symbol={event.wagon.symbol} slots={event.wagon.layout} />,
      };
    case "stash":
      return {
        from: [`zone ${event.seat} ${event.source}`],
        to: [`zone ${event.seat} ${event.target}`],
        piece: <Cube colour={event.colour} />,
      };
    case "keep":
      return { from: [`deck ${event.deck}`], to: [`card ${event.card}`, camp], piece: <CardBack deck={event.deck} /> };
    case "curse":
      return { from: [camp], to: [`card ${event.card}`, `seat ${event.victim}`], piece: <CardBack deck="black" /> };
    default:
      return undefined;
  }
}

function centre(names: string[]): string | undefined {
  const box = names
    .map((name) => document.querySelector(`[data-spot="${CSS.escape(name)}"]`)?.getBoundingClientRect())
    .find((found) => found?.width && found.top < innerHeight);
  return box && `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`;
}

function Flight({ from, to, piece }: Trip) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [start, end] = [centre(from), centre(to)];
    if (!start || !end) return;
    ref.current?.animate(
      [
        { translate: start, opacity: 1 },
        { translate: end, opacity: 1, offset: 0.85 },
        { translate: end, opacity: 0, scale: 1 },
      ],
      { duration: 420, easing: "ease-in-out" },
    );
  }, []);
  return (
    <div ref={ref} class={css.flight} data-part="flight" aria-hidden="true">
      {piece}
    </div>
  );
}

/** Pieces that cross the screen, once each, for what happened between `from` and `to` in the story. */
export function Flights({ story, from, to }: { story: PublicEvent[]; from: number; to: number }) {
  const start = useReducedMotion() ? to : Math.max(from, to - IN_THE_AIR);
  return story.slice(start, to).map((event, offset) => {
    const trip = tripOf(event);
    return trip && <Flight key={start + offset} {...trip} />;
  });
}
