import type { ComponentChild } from "preact";
import type { Colour, Spot } from "../../generated/huns";
import { Cube } from "../art/Cube";
import { Die } from "../art/Die";
import { Icon } from "../art/Icon";
import { Wagon } from "../art/Wagon";
import { Card } from "../card/Card";
import { signed } from "../model";
import { useWording } from "../wording";
import css from "./effects.module.css";
import { burst, carry, float, hurl, type Move, reveal, rollAway, scatter, snatch, tumble } from "./moves";
import type { PublicEvent } from "./story";

export interface Trip {
  /** Values of `data-spot` on the board; the first that is in sight counts. */
  from: string[];
  to: string[];
  piece: ComponentChild;
  move: Move;
}

const DUST = 6;

function spots({ at, seat, index, card }: Spot, colour: string, actor: number): string[] {
  if (at === "reserve") return [`reserve ${colour}`];
  if (at === "hand") return [`hand ${actor}`, `seat ${actor}`];
  return [at === "card" ? `card ${card}` : `wagon ${seat} ${index}`, `seat ${seat}`];
}

export const cubes = (colour: Colour, count: number) =>
  Array.from({ length: count }, (_, index) => <Cube key={index} colour={colour} />);

export const Points = ({ gain }: { gain: number }) => (
  <b class={css.points} data-part="gain" data-loss={gain < 0}>
    {signed(gain)}
  </b>
);

function Face({ id, size }: { id: string; size: "full" | "mini" }) {
  return (
    <span class={size === "mini" ? css.mini : css.full}>
      <Card face={useWording().face(id)} size={size} />
    </span>
  );
}

/** What crosses the screen for an event. One that the table `rests` on is news to the reader, and is shown larger. */
export function tripsOf(event: PublicEvent, gain: number | undefined, rests: boolean): Trip[] {
  if (!("seat" in event)) return [];
  const camp = `seat ${event.seat}`;
  switch (event.type) {
    case "die":
    case "die_turned": {
      const from = [`die ${event.colour}`];
      const piece = <Die colour={event.colour} value={event.face} />;
      return [{ from, to: event.type === "die" ? [camp] : from, piece, move: tumble }];
    }
    case "cubes": {
      const from = spots(event.source, event.colour, event.seat);
      const to = spots(event.target, event.colour, event.seat);
      const load = cubes(event.colour, event.count);
      if (event.why !== "steal") return [{ from, to, piece: load, move: scatter }];
      const loot = (
        <span class={css.loot}>
          <Icon name="steal" />
          {load}
        </span>
      );
      return [{ from, to, piece: loot, move: snatch }];
    }
    case "dispatch":
    case "wagon_taken":
    case "swap": {
      const wagon = <Wagon symbol={event.wagon.symbol} slots={event.wagon.layout} />;
      const place = [`wagon ${event.seat} ${event.index}`, `wagons ${event.seat}`, camp];
      if (event.type !== "dispatch")
        return [{ from: [`display ${event.display ?? "pile"}`, "dice"], to: place, piece: wagon, move: carry }];
      const leaving = (
        <span class={css.leaving} data-part="leaving">
          {Array.from({ length: DUST }, (_, index) => (
            <i key={index} />
          ))}
          {wagon}
        </span>
      );
      return [{ from: place, to: place, piece: leaving, move: rollAway }];
    }
    case "stash": {
      const [from, to] = [[`zone ${event.seat} ${event.source}`], [`zone ${event.seat} ${event.target}`]];
      return [{ from, to, piece: cubes(event.colour, event.count), move: scatter }];
    }
    case "keep":
    case "raid":
    case "use": {
      const to = [`card ${event.card}`, camp];
      if (event.type !== "keep" && !rests) return [];
      const from = event.type === "keep" ? [`deck ${event.deck}`, "dice"] : to;
      const piece = <Face id={event.card} size={rests ? "full" : "mini"} />;
      return [{ from, to, piece, move: rests ? reveal : carry }];
    }
    case "curse": {
      const [from, to] = [[camp], [`seat ${event.victim}`]];
      const blow = (
        <span class={css.blow}>
          <Icon name="curse" />
        </span>
      );
      return [
        { from, to, piece: <Face id={event.card} size="mini" />, move: hurl },
        { from, to, piece: blow, move: burst },
      ];
    }
    case "score":
      return gain ? [{ from: [camp], to: [camp], piece: <Points gain={gain} />, move: float }] : [];
    default:
      return [];
  }
}
