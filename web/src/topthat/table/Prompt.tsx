import type { ComponentChildren } from "preact";
import type { View } from "../../generated/topthat";
import { minutesAndSeconds } from "../../kit/duration";
import { Glyph } from "../art/Glyph";
import { Card, CardBack } from "../Card";
import { useTopThatWords } from "../i18n/table";
import { useTimeLeft } from "./clock";
import { useSoundAt } from "./sounds";
import css from "./table.module.css";
import { Wait } from "./Wait";

const HURRY_MS = 10_000;

function Countdown({ view, isSilent }: { view: View; isSilent: boolean }) {
  const words = useTopThatWords();
  const count = Math.max(1, Math.ceil((useTimeLeft(view, view.left_ms) ?? 0) / 1000));
  useSoundAt(count, isSilent ? undefined : "tick");
  return (
    <>
      {words.getReady}
      <span key={count} class={css.count} data-part="count">
        {count}
      </span>
    </>
  );
}

/** A device gets the card with the first of its `seats` to start, and a spectator with the last of all. */
function CardWait({ view, seats }: { view: View; seats: number[] }) {
  const words = useTopThatWords();
  const queue = view.seats
    .filter(({ resigned }, seat) => !resigned && (seats.length === 0 || seats.includes(seat)))
    .sort((a, b) => a.delay_ms - b.delay_ms);
  const { wait_ms = 0, delay_ms = 0 } = queue.at(seats.length === 0 ? -1 : 0) ?? {};
  return (
    <Wait
      left={useTimeLeft(view, wait_ms) ?? 0}
      whole={delay_ms}
      label={seats.length === 0 ? words.headStartRuns : words.headStart}
    />
  );
}

export function Face({ view, seats, isCopy }: { view: View; seats: number[]; isCopy: boolean }) {
  const words = useTopThatWords();
  if (view.card) return <Card card={view.card} />;
  return (
    <CardBack>
      {view.phase === "building" ? (
        <CardWait view={view} seats={seats} />
      ) : view.left_ms === null ? (
        <>
          <Glyph name={view.paused ? "pause" : "away"} />
          {view.paused ? words.paused : words.waiting}
        </>
      ) : (
        <Countdown view={view} isSilent={isCopy} />
      )}
    </CardBack>
  );
}

export function TimeBar({ view }: { view: View }) {
  const words = useTopThatWords();
  const running = useTimeLeft(view, view.checking ? null : view.left_ms);
  const left = view.checking ? view.left_ms : running;
  if (view.outcome && left === null)
    return <span class={`${css.time} ${css.held}`}>{view.paused && words.paused}</span>;
  if (left === null || !view.phase_ms || view.phase === "countdown") return <span class={css.time} />;
  const isRace = view.phase !== "result";
  const seconds = Math.ceil(left / 1000);
  return (
    <span class={css.time} data-hurry={isRace && left < HURRY_MS}>
      <span class={css.timeBar}>
        <span style={{ scale: `${left / view.phase_ms} 1` }} />
      </span>
      {isRace && (
        <span class={css.timeLeft} role="timer" aria-label={words.secondsLeft(seconds)}>
          {minutesAndSeconds(seconds)}
        </span>
      )}
    </span>
  );
}

interface PromptProps {
  view: View;
  /** Those who play on this device. */
  seats: number[];
  maxDifficulty: number;
  /** Shows the card a second time, for those who sit opposite. */
  isTwoSided: boolean;
  /** Buttons for the line. */
  children: ComponentChildren;
}

/** The card, face down or up, over a line with the round, the time and the difficulty. */
export function Prompt({ view, seats, maxDifficulty, isTwoSided, children }: PromptProps) {
  const words = useTopThatWords();
  const { difficulty } = view;
  return (
    <div class={css.prompt} data-part="prompt">
      <Face view={view} seats={seats} isCopy={false} />
      {isTwoSided && (
        <div data-turned="true" aria-hidden="true">
          <Face view={view} seats={seats} isCopy />
        </div>
      )}
      <div class={css.round} data-part="round">
        {view.paused && view.phase === "building" && (
          <span class={css.willPause} role="status">
            {words.willPause}
          </span>
        )}
        <span class={css.roundText}>{words.round(view.round)}</span>
        {view.target === null && <span class={css.roundText}>{words.deckLeft(view.deck_left)}</span>}
        <TimeBar view={view} />
        {difficulty !== null && (
          <span class={css.difficulty} role="img" aria-label={words.difficulty(difficulty, maxDifficulty)}>
            {Array.from({ length: maxDifficulty }, (_, level) => (
              <span key={level} data-on={level < difficulty} style={{ "--level": level }} />
            ))}
          </span>
        )}
        <span class={css.roundButtons}>{children}</span>
      </div>
    </div>
  );
}
