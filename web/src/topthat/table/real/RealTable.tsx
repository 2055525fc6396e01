import type { ComponentChildren } from "preact";
import { BREAKPOINTS } from "../../../kit/breakpoints";
import { useMedia } from "../../../kit/media";
import { useTopThatWords } from "../../i18n/table";
import { Face, TimeBar } from "../Prompt";
import type { Props } from "../props";
import { RoundResult } from "../RoundResult";
import { Scores } from "../Scores";
import { Buzzer } from "./Buzzer";
import { Check } from "./Check";
import { useOnce } from "./once";
import css from "./real.module.css";

/** Far apart, and in the same places on QWERTY and AZERTY. */
const SHARED_KEYS = ["KeyS", "KeyL", "KeyC", "KeyB"];

interface RealProps extends Props {
  /** The seats that play on this device: one row of them, or the near side and then the far one. */
  sides: number[][];
  stopwatch(): number;
  /** Buttons for the line with the clock. */
  children: ComponentChildren;
}

/** Dealer, buzzers and scorekeeper for people who stack the box's pieces. Each side has its own card. */
export function RealTable({ sides: seated, stopwatch, children, ...props }: RealProps) {
  const { view, you, send } = props;
  const words = useTopThatWords();
  // A second buzz from this screen could only be slower.
  const [pressed, once] = useOnce(props);
  const onBuzz = (seat: number) =>
    once(seat, () => send({ type: "buzz", round: view.round, seat, elapsed_ms: stopwatch() }));
  const here = seated.flat();
  // A low screen has room for the right stacks only once.
  const sides = useMedia(BREAKPOINTS.low) && view.outcome ? [here] : seated;
  const isShared = you.seats.length > 1;
  const listed = [...view.seats.keys()].filter((seat) => view.outcome || !here.includes(seat));
  return (
    <div class={css.real} data-sides={sides.length} data-stage={view.phase}>
      <div class={css.middle}>
        <Scores {...props} seats={isShared ? listed : [...view.seats.keys()]} />
        <div class={css.line}>
          <span>{view.paused && !view.outcome && view.card ? words.willPause : words.round(view.round)}</span>
          {view.target === null && <span>{words.deckLeft(view.deck_left)}</span>}
          <TimeBar view={view} />
          {children}
        </div>
      </div>
      {sides.map((side, index) => (
        <div key={index} class={css.side} data-far={index === 1}>
          <div class={css.card} aria-hidden={index === 1}>
            <Face view={view} seats={here} isCopy={index === 1} />
          </div>
          {view.outcome ? (
            <RoundResult {...props} outcome={view.outcome} seats={side} />
          ) : view.checking ? (
            <Check {...props} check={view.checking} />
          ) : (
            <div class={css.buzzers}>
              {side.map((seat) => (
                <Buzzer
                  key={seat}
                  {...props}
                  seat={seat}
                  code={(isShared && SHARED_KEYS[you.seats.indexOf(seat)]) || "Space"}
                  isPressed={pressed === seat}
                  onBuzz={onBuzz}
                />
              ))}
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
