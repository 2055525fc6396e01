import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Confirm } from "../../kit/Confirm";
import { clockFace } from "../../kit/duration";
import progressCss from "../../play/progress/progress.module.css";
import { Glyph } from "../art/Glyph";
import { useSoloWords } from "../i18n/solo";
import { Play } from "./Play";
import css from "./play.module.css";

export const PENALTY_MS = 5000;

function Stopwatch({ spent, since, penalty }: Record<"spent" | "since" | "penalty", number>) {
  const [now, setNow] = useState(since);
  useLayoutEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 200);
    return () => clearInterval(timer);
  }, []);
  return (
    <b class={css.stopwatch} role="timer">
      {clockFace(Math.floor((spent + penalty + Math.max(0, now - since)) / 1000))}
      {penalty > 0 && <small>+{penalty / 1000} s</small>}
    </b>
  );
}

interface Props {
  cards: string[];
  onFinish(ms: number): void;
  onStop(): void;
}

/** The cards of a timed run, one after the other. The clock runs from each card's showing to its right call. */
export function Race({ cards, onFinish, onStop }: Props) {
  const words = useSoloWords();
  const [lap, setLap] = useState(() => ({ at: 0, spent: 0, since: performance.now() }));
  // A penalty can arrive between the last call and its verdict.
  const penalties = useRef({ ms: 0 }).current;
  const [penalty, setPenalty] = useState(0);
  const [stopping, setStopping] = useState(false);
  const card = cards[lap.at];
  if (!card) return null;
  return (
    <Play
      key={card}
      card={card}
      title={words.cardOf(lap.at + 1, cards.length)}
      tools={
        <>
          <Stopwatch spent={lap.spent} penalty={penalty} since={lap.since} />
          <button
            type="button"
            class="button icon"
            aria-label={words.stop}
            title={words.stop}
            onClick={() => setStopping(true)}
          >
            <Glyph name="cross" />
          </button>
          {stopping && (
            <Confirm
              title={words.stopTitle}
              no={words.goOn}
              yes={words.stop}
              onYes={onStop}
              onClose={() => setStopping(false)}
            >
              {words.stopHint}
            </Confirm>
          )}
        </>
      }
      note={
        <span class={progressCss.week} aria-hidden="true">
          {cards.map((each, at) => (
            <span key={each} data-solved={at < lap.at}>
              {at < lap.at ? <Glyph name="tick" /> : at + 1}
            </span>
          ))}
        </span>
      }
      onHelp={() => {
        penalties.ms += PENALTY_MS;
        setPenalty(penalties.ms);
      }}
      onSolved={({ calledAt }) => {
        const spent = lap.spent + calledAt - lap.since;
        if (lap.at + 1 < cards.length) setLap({ at: lap.at + 1, spent, since: performance.now() });
        else onFinish(Math.ceil(spent + penalties.ms));
      }}
    />
  );
}
