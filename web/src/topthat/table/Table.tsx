import { useTopThatWords } from "../i18n/table";
import { AgreedStars } from "../stars";
import { Areas } from "./Areas";
import { useStopwatch } from "./clock";
import { GameOver } from "./GameOver";
import { announcement } from "./headlines";
import { useLastRoundFirst } from "./lastRound";
import { useLayout } from "./layout";
import { Pass } from "./Pass";
import { Pause } from "./Pause";
import { Prompt } from "./Prompt";
import { mayPause, type Props } from "./props";
import { RoundButton } from "./RoundButton";
import { RoundResult } from "./RoundResult";
import { RealTable } from "./real/RealTable";
import { Scores } from "./Scores";
import { useTableSounds } from "./sounds";
import css from "./table.module.css";
import { useUnfinishedReport } from "./unfinished";
import { Watching } from "./Watching";

function Race(given: Props) {
  const props = useLastRoundFirst(given);
  const { view, you, material } = props;
  const words = useTopThatWords();
  const stopwatch = useStopwatch(props);
  const seats = you.seats.filter((seat) => !view.seats[seat]?.resigned);
  // Nobody changes place or keys when a neighbour resigns.
  const everyone = seats.length > 0 || view.phase === "over" ? you.seats : [];
  const [layout, swapLayout] = useLayout(view, everyone.length);
  const half = Math.ceil(everyone.length / 2);
  const isNear = (seat: number) => layout !== "around" || everyone.indexOf(seat) < half;
  const sides = layout === "around" ? [seats.filter(isNear), seats.filter((seat) => !isNear(seat))] : [seats];
  const hasBuzzers = view.pieces === "real" && seats.length > 0 && view.phase !== "over";
  const buttons = (
    <>
      {view.phase !== "building" && everyone.length > 1 && (
        <RoundButton
          glyph={layout === "row" ? "around" : "row"}
          label={layout === "row" ? words.sitAround : words.sitInRow}
          onPress={swapLayout}
        />
      )}
      {/* Between two sides, it has room only in the place of a clock. */}
      {(layout !== "around" || hasBuzzers || view.phase_ms === null) && <Pass {...props} />}
      {mayPause(props) && given.view.phase !== "over" && <Pause {...props} />}
    </>
  );
  useTableSounds(props);
  useUnfinishedReport(props);
  return (
    <div
      class={css.table}
      data-part="table"
      data-phase={view.phase}
      data-round={view.round}
      data-layout={hasBuzzers ? "real" : layout}
      data-paused={view.paused}
      data-areas={seats.length}
    >
      <p class="visually-hidden" role="status">
        {announcement(props, words)}
      </p>
      {layout === "watch" ? (
        <Watching {...props} />
      ) : view.phase === "over" ? (
        <GameOver {...props} isTwoSided={layout === "around"} />
      ) : hasBuzzers ? (
        <RealTable {...props} sides={sides} stopwatch={stopwatch}>
          {buttons}
        </RealTable>
      ) : (
        <>
          <Scores
            {...props}
            seats={[...view.seats.keys()].filter((seat) => layout !== "around" || !seats.includes(seat))}
          />
          <Prompt view={view} seats={seats} maxDifficulty={material.max_difficulty} isTwoSided={layout === "around"}>
            {buttons}
          </Prompt>
          {sides.map((side, index) => (
            <div key={index} class={css.side} data-turned={index === 1}>
              {view.outcome && layout === "around" && <Scores {...props} seats={side} />}
              {view.outcome ? (
                <RoundResult {...props} outcome={view.outcome} seats={side} />
              ) : (
                <Areas key={view.round} {...props} seats={side} everyone={everyone} stopwatch={stopwatch} />
              )}
            </div>
          ))}
        </>
      )}
    </div>
  );
}

export function Table(props: Props) {
  return (
    <AgreedStars.Provider value={props.view.stars}>
      <Race {...props} />
    </AgreedStars.Provider>
  );
}
