import type { View } from "../../generated/topthat";
import { Card, CardBack } from "../Card";
import { useTopThatWords } from "../words";
import { useTimeLeft } from "./clock";

const HURRY_MS = 10_000;

function Countdown({ view }: { view: View }) {
  const words = useTopThatWords();
  const left = useTimeLeft(view);
  if (left === null) return <CardBack>{words.waiting}</CardBack>;
  const count = Math.max(1, Math.ceil(left / 1000));
  return (
    <CardBack>
      {words.getReady}
      <span key={count} class="tt-count">
        {count}
      </span>
    </CardBack>
  );
}

function TimeBar({ view }: { view: View }) {
  const words = useTopThatWords();
  const left = useTimeLeft(view);
  if (left === null || !view.phase_ms || view.phase === "countdown") return <span class="tt-time" />;
  const isRace = view.phase === "building";
  const seconds = Math.ceil(left / 1000);
  return (
    <span class="tt-time" data-hurry={isRace && left < HURRY_MS}>
      <span class="tt-time-bar">
        <span style={{ scale: `${left / view.phase_ms} 1` }} />
      </span>
      {isRace && (
        <span class="tt-time-left" role="timer" aria-label={words.secondsLeft(seconds)}>
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </span>
      )}
    </span>
  );
}

/** The card, face down or up, over a line with the round, the time and the difficulty. */
export function Prompt({ view, maxDifficulty }: { view: View; maxDifficulty: number }) {
  const words = useTopThatWords();
  const { card, difficulty } = view;
  return (
    <div class="tt-prompt">
      {card ? <Card card={card} /> : <Countdown view={view} />}
      <div class="tt-round">
        <span>{words.round(view.round)}</span>
        {view.target === null && <span>{words.deckLeft(view.deck_left)}</span>}
        <TimeBar view={view} />
        {difficulty !== null && (
          <span class="tt-difficulty" role="img" aria-label={words.difficulty(difficulty, maxDifficulty)}>
            {Array.from({ length: maxDifficulty }, (_, level) => (
              <span key={level} data-on={level < difficulty} style={{ "--level": level }} />
            ))}
          </span>
        )}
      </div>
    </div>
  );
}
