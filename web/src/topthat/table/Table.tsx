import "./scores.css";
import "./wait.css";
import "./table.css";
import "./around.css";
import "./television.css";
import { useTopThatWords } from "../words";
import { Areas } from "./Areas";
import { useStopwatch } from "./clock";
import { GameOver } from "./GameOver";
import { announcement } from "./headlines";
import { useLayout } from "./layout";
import { Pause } from "./Pause";
import { Prompt } from "./Prompt";
import type { Props } from "./props";
import { RoundButton } from "./RoundButton";
import { RoundResult } from "./RoundResult";
import { Scores } from "./Scores";
import { useTableSounds } from "./sounds";

export function Table(props: Props) {
  const { view, you, material } = props;
  const words = useTopThatWords();
  const stopwatch = useStopwatch(props);
  const seats = you.seats.filter((seat) => !view.seats[seat]?.resigned);
  const [layout, swapLayout] = useLayout(view, seats.length);
  const half = Math.ceil(seats.length / 2);
  const sides = layout === "around" ? [seats.slice(0, half), seats.slice(half)] : [seats];
  const isBetweenRounds = view.phase !== "building";
  useTableSounds(props);
  return (
    <div
      class="tt-table"
      data-phase={view.phase}
      data-round={view.round}
      data-layout={layout}
      data-areas={seats.length}
    >
      <p class="visually-hidden" role="status">
        {announcement(props, words)}
      </p>
      {view.phase === "over" ? (
        <GameOver {...props} />
      ) : (
        <>
          <Scores
            {...props}
            seats={[...view.seats.keys()].filter((seat) => layout !== "around" || !seats.includes(seat))}
          />
          <Prompt view={view} seats={seats} maxDifficulty={material.max_difficulty} isTwoSided={layout === "around"}>
            {isBetweenRounds && seats.length > 1 && (
              <RoundButton
                glyph={layout === "row" ? "around" : "row"}
                label={layout === "row" ? words.sitAround : words.sitInRow}
                onPress={swapLayout}
              />
            )}
            {(seats.length > 0 || you.host) && <Pause {...props} />}
          </Prompt>
          {sides.map((side, index) => (
            <div key={index} class="tt-side" data-turned={index === 1}>
              {view.outcome && layout === "around" && <Scores {...props} seats={side} />}
              {view.outcome ? (
                <RoundResult {...props} outcome={view.outcome} seats={side} />
              ) : (
                <Areas key={view.round} {...props} seats={side} everyone={seats} stopwatch={stopwatch} />
              )}
            </div>
          ))}
        </>
      )}
    </div>
  );
}
