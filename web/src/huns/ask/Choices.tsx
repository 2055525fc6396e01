import type { View } from "../../generated/huns";
import { Person } from "../../play/Person";
import { Cube } from "../art/Cube";
import { Die } from "../art/Die";
import { Icon } from "../art/Icon";
import { Wagon } from "../art/Wagon";
import { Card } from "../card/Card";
import { cubesOn, slotsOf } from "../card/label";
import { useWide } from "../media";
import { COLOURS, cursesOf, emptySlots, objectOf, worth } from "../model";
import { useWording } from "../wording";
import css from "./ask.module.css";
import { type Asking, offered } from "./asking";
import { Carts } from "./Carts";
import { Choice } from "./Choice";
import { EitherChoices, FaceChoices, OwnCardChoices, ZoneChoices } from "./EffectChoices";
import { KeepChoices } from "./KeepChoices";
import { kindOf } from "./kinds";
import { DieChoices, PlayableCards } from "./TurnChoices";

interface Props {
  view: View;
  asking: Asking;
}

function previewOf(asking: Asking, action: string) {
  return asking.previews.find((preview) => preview.action === action);
}

/** Wagons are loaded where they stand; the other places for a handful are here. */
function PlaceChoices({ view, asking }: Props) {
  const wording = useWording();
  const { words } = wording;
  const { cards, wagons = [] } = view.seats[asking.question.seat] ?? {};
  return (
    <>
      {asking.previews.some(({ action }) => action.startsWith("load")) && (
        <p class={css.hint} data-part="hint">
          {words.tapWagon}
        </p>
      )}
      <div class={`${css.choices} ${css.pair}`}>
        {wagons.map(
          (wagon, index) =>
            previewOf(asking, `load ${index} all`) && (
              <Choice
                key={index}
                action={`load ${index}`}
                picture={<Wagon symbol={wagon.symbol} slots={wagon.layout} />}
                title={words.loadOne(words.symbols[wagon.symbol])}
              />
            ),
        )}
      </div>
      <div class={css.choices}>
        {offered(asking, "fill").map((action) => {
          const id = objectOf(action);
          const count = previewOf(asking, action)?.count;
          return (
            <Choice
              key={action}
              action={action}
              picture={<Card face={wording.face(id)} size="mini" placed={cards?.find((card) => card.id === id)} />}
              title={count ? words.fill(count, wording.card(id)) : wording.card(id)}
            />
          );
        })}
        {offered(asking, "return").map((action) => (
          <Choice key={action} action={action} picture={<Icon name="reserve" />} title={words.giveBack} />
        ))}
      </div>
    </>
  );
}

function WagonChoices({ view, asking }: Props) {
  const wording = useWording();
  return (
    <div class={`${css.choices} ${css.tiles}`}>
      {view.display.map((wagon, index) => (
        <Choice
          key={index}
          action={`wagon ${index}`}
          variant="tile"
          picture={
            <span role="img" aria-label={wording.wagon(wagon)}>
              <Wagon symbol={wagon.symbol} slots={emptySlots(wagon)} />
            </span>
          }
        />
      ))}
      {asking.question.kind === "wagon" && (
        <Choice
          action="wagon pile"
          variant="tile"
          picture={<Wagon symbol={null} slots={[]} />}
          hint={wording.words.fromPile}
        />
      )}
    </div>
  );
}

function ColourChoices({ view, asking }: Props) {
  const { words } = useWording();
  const actions = offered(asking, "colour");
  const terse = !useWide() && actions.length > 3;
  return (
    <div class={`${css.choices} ${css.abreast}`}>
      {COLOURS.filter((colour) => actions.includes(`colour ${colour}`)).map((colour) => {
        const action = `colour ${colour}`;
        const isDie = kindOf(asking.question) === "table-die";
        const die = isDie && view.dice[colour];
        const count = previewOf(asking, action)?.count ?? asking.question.count;
        const cubes = (terse ? words.ofColour : words.cubes)(count, colour);
        return (
          <Choice
            key={action}
            action={action}
            variant="tile"
            picture={die ? <Die colour={colour} value={die} /> : <Cube colour={colour} />}
            terse={terse}
            title={isDie && !count ? words.dieOf(colour, die || 0) : cubes}
          />
        );
      })}
    </div>
  );
}

function SeatChoices({ view, asking, verb }: Props & { verb: "curse" | "seat" }) {
  const wording = useWording();
  const { words, people, language } = wording;
  return (
    <div class={`${css.choices} ${css.tiles}`}>
      {offered(asking, verb).map((action) => {
        const seat = Number(objectOf(action));
        const camp = view.seats[seat];
        if (!camp) return null;
        const curses = cursesOf(camp).map((id) => wording.face(id).names[language]);
        const hint =
          verb === "curse"
            ? `${words.points(camp.score.total)} · ${curses.join(", ") || words.noCurse}`
            : words.cubes(previewOf(asking, action)?.count ?? 0, asking.question.colour);
        const title = (
          <>
            <Person who={people[seat]} />
            <Carts camp={camp} />
          </>
        );
        return <Choice key={action} action={action} variant="tile" title={title} hint={hint} />;
      })}
    </div>
  );
}

/** The answers to a question, except the dice and the player's own wagons, which are tapped on the board. */
export function Choices(props: Props) {
  const wording = useWording();
  const { words } = wording;
  const { view, asking } = props;
  const { card } = asking.question;
  const kind = kindOf(asking.question);
  switch (kind) {
    case "die":
    case "end":
      return (
        <>
          {asking.die && <DieChoices asking={asking} die={asking.die} />}
          {kind === "end" && <Choice action="end" variant="primary" title={words.end} />}
          {!asking.die && <PlayableCards asking={asking} />}
        </>
      );
    case "keep":
      return (
        <>
          <KeepChoices drawn={view.drawn} />
          {asking.question.colour && (
            <p class={`${css.hint} ${css.purpose}`} data-part="hint">
              {words.purposes[asking.question.colour](worth(view.seats[0]?.score, "treasures"))}
            </p>
          )}
        </>
      );
    case "victim":
      return <SeatChoices {...props} verb="curse" />;
    case "seat":
      return <SeatChoices {...props} verb="seat" />;
    case "answer": {
      const placed = view.seats[asking.question.seat]?.cards.find(({ id }) => id === card);
      const lacking = placed ? slotsOf(wording.face(placed.id), placed) - cubesOn(placed).length : 0;
      return (
        <div class={`${css.choices} ${css.pair}`}>
          <Choice action="accept" title={words.accept} hint={words.acceptHint(lacking)} />
          <Choice action="flee" title={words.flee} hint={words.fleeHint} />
        </div>
      );
    }
    case "place":
      return <PlaceChoices {...props} />;
    case "wagon":
    case "shown-wagon":
      return <WagonChoices {...props} />;
    case "own-wagon":
      return (
        <p class={css.hint} data-part="hint">
          {words.tapLoser}
        </p>
      );
    case "either":
      return <EitherChoices asking={asking} />;
    case "card":
      return <OwnCardChoices asking={asking} />;
    case "face":
      return <FaceChoices asking={asking} />;
    case "zone":
      return <ZoneChoices asking={asking} />;
    case "setup":
    case "colour":
    case "table-die":
      return <ColourChoices {...props} />;
  }
}
