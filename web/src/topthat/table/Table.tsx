import "./table.css";
import { useTopThatWords } from "../words";
import { Areas } from "./Areas";
import { useStopwatch } from "./clock";
import { GameOver } from "./GameOver";
import { announcement } from "./headlines";
import { Prompt } from "./Prompt";
import type { Props } from "./props";
import { RoundResult } from "./RoundResult";
import { Scores } from "./Scores";

export function Table(props: Props) {
  const { view, you, material } = props;
  const words = useTopThatWords();
  const stopwatch = useStopwatch(props);
  const seats = you.seats.filter((seat) => !view.seats[seat]?.resigned);
  return (
    <div class="tt-table" data-phase={view.phase} data-round={view.round} data-areas={seats.length}>
      <p class="visually-hidden" role="status">
        {announcement(props, words)}
      </p>
      {view.phase === "over" ? (
        <GameOver {...props} />
      ) : (
        <>
          <Scores {...props} />
          <Prompt view={view} maxDifficulty={material.max_difficulty} />
          {view.outcome ? (
            <RoundResult {...props} outcome={view.outcome} />
          ) : (
            <Areas key={view.round} {...props} seats={seats} stopwatch={stopwatch} />
          )}
        </>
      )}
    </div>
  );
}
