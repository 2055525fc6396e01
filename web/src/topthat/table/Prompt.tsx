import type { ComponentChildren } from "preact";
import type { View } from "../../generated/topthat";
import { Card, CardBack } from "../Card";
import { useTopThatWords } from "../words";
import { useTimeLeft } from "./clock";
import { useSoundAt } from "./sounds";

const HURRY_MS = 10_000;

function Countdown({ view, isSilent }: { view: View; isSilent: boolean }) {
  const words = useTopThatWords();
  const left = useTimeLeft(view);
  const count = left === null ? 0 : Math.max(1, Math.ceil(left / 1000));
  useSoundAt(count, isSilent || count === 0 ? undefined : "tick");
  if (left === null) return <CardBack>{words.waiting}</CardBack>;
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

interface PromptProps {
  view: View;
  maxDifficulty: number;
  /** Shows the card a second time, for those who sit opposite. */
  isTwoSided: boolean;
  /** Buttons for the line. */
  children: ComponentChildren;
}

/** The card, face down or up, over a line with the round, the time and the difficulty. */
export function Prompt({ view, maxDifficulty, isTwoSided, children }: PromptProps) {
  const words = useTopThatWords();
  const { card, difficulty } = view;
  const face = (isCopy: boolean) => (card ? <Card card={card} /> : <Countdown view={view} isSilent={isCopy} />);
  return (
    <div class="tt-prompt">
      {face(false)}
      {isTwoSided && (
        <div data-turned="true" aria-hidden="true">
          {face(true)}
        </div>
      )}
      <div class="tt-round">
        <span class="tt-round-text">{words.round(view.round)}</span>
        {view.target === null && <span class="tt-round-text">{words.deckLeft(view.deck_left)}</span>}
        <TimeBar view={view} />
        {difficulty !== null && (
          <span class="tt-difficulty" role="img" aria-label={words.difficulty(difficulty, maxDifficulty)}>
            {Array.from({ length: maxDifficulty }, (_, level) => (
              <span key={level} data-on={level < difficulty} style={{ "--level": level }} />
            ))}
          </span>
        )}
        {children && <span class="tt-round-buttons">{children}</span>}
      </div>
    </div>
  );
}
