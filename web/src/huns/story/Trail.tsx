import type { ComponentChild } from "preact";
import { Face } from "../../kit/face/Face";
import { inColourOf } from "../../play/Person";
import { Die } from "../art/Die";
import { Icon } from "../art/Icon";
import { Wagon } from "../art/Wagon";
import { CardBack } from "../card/CardBack";
import { useWording, type Wording } from "../wording";
import css from "./effects.module.css";
import { type Turn, turnsOf } from "./gains";
import type { PublicEvent } from "./story";
import { cubes, Points } from "./trips";

function picture(event: PublicEvent, wording: Wording): ComponentChild[] | undefined {
  const face = (seat = -1) => <Face face={wording.people[seat]?.face ?? null} />;
  switch (event.type) {
    case "die":
      return [<Die key="die" colour={event.colour} value={event.face} />];
    case "draw":
      return Array.from({ length: event.count }, (_, index) => <CardBack key={index} deck={event.deck} />);
    case "cubes":
      if (event.why === "steal")
        return [<Icon key="how" name="steal" />, face(event.source.seat), cubes(event.colour, event.count)];
      return event.why === "plunder" || event.why === "gain" ? cubes(event.colour, event.count) : undefined;
    case "raid":
    case "use":
      return [<CardBack key="card" deck={wording.face(event.card).deck} />];
    case "curse":
      return [<Icon key="how" name="curse" />, face(event.victim)];
    case "dispatch":
      return [<Wagon key="wagon" symbol={event.wagon.symbol} slots={event.wagon.layout} />];
    default:
      return undefined;
  }
}

/** A turn in pictures: who, which die, what it brought, and the points. Words must say the same beside it. */
export function TurnPictures({ turn: { seat, events, points } }: { turn: Turn }) {
  const wording = useWording();
  const who = wording.people[seat];
  return (
    <div class={css.trail} data-part="trail" style={inColourOf(who)} aria-hidden="true">
      <Face face={who?.face ?? null} />
      {events.map((event, index) => {
        const isOwn = "seat" in event && event.seat === seat;
        const drawn = isOwn && picture(event, wording);
        return drawn && <span key={index}>{drawn}</span>;
      })}
      {points !== 0 && <Points key={`points ${points}`} gain={points} />}
    </div>
  );
}

/** The turn that is being told, as far as it has come. */
export function Trail({ story }: { story: PublicEvent[] }) {
  const turns = turnsOf(story);
  const turn = turns.at(-1);
  return turn ? <TurnPictures key={turns.length} turn={turn} /> : null;
}
