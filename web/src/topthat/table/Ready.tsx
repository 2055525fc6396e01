import { isolate } from "../../kit/Name";
import { Glyph } from "../art/Glyph";
import { useKeys } from "../builder/keys";
import { usePress } from "../builder/press";
import { useTopThatWords } from "../i18n/table";
import { mayPause, type Props } from "./props";
import css from "./ways.module.css";

const KEYS = { ready: "KeyN" };
const MOST_NAMED = 2;

/** Under a result that waits: the button of those of `seats` who are still looking, and then who else is. */
export function Ready({ seats, ...props }: Props & { seats: number[] }) {
  const { view, people, send } = props;
  const words = useTopThatWords().ready;
  const awaited = [...view.seats.keys()].filter((seat) => view.seats[seat]?.awaited);
  const ours = awaited.filter((seat) => seats.includes(seat));
  const beReady = () => {
    for (const seat of ours) send({ type: "ready", round: view.round, seat });
  };
  const ready = usePress(beReady);
  const goOn = usePress(() => send({ type: "ready", round: view.round, everyone: true }));
  useKeys(KEYS, beReady);
  if (awaited.length === 0) return null;
  const names = awaited.map((seat) => isolate(people[seat]?.name));
  // Each button comes up where another has just been tapped.
  return (
    <div class={css.ready} data-part="ready">
      {ours.length > 0 && (
        <button type="button" class="button primary big" aria-keyshortcuts="N" data-wary={3} {...ready.handlers}>
          <Glyph name="next" />
          {view.winners.length > 0 ? words.seeWinner : words.ready}
        </button>
      )}
      <p role="status">
        {ours.length === 0 &&
          (names.length > MOST_NAMED ? words.waitingForMany(names.length) : words.waitingFor(names))}
      </p>
      {ours.length === 0 && mayPause(props) && (
        <button type="button" class="button" data-wary={4} {...goOn.handlers}>
          {words.goOn}
        </button>
      )}
    </div>
  );
}
