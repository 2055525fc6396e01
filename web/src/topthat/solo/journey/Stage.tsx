import { useState } from "preact/hooks";
import { playSound } from "../../../kit/sound";
import { Portrait } from "../../art/PieceArt";
import { useJourneyWords } from "../../i18n/soloJourney";
import { Drawing, type Friend } from "./friends";
import type { Chapter } from "./route";
import css from "./stage.module.css";

/** Each friend's middle, in hundredths of the stage. */
const PLACES: Record<Friend, [x: number, y: number]> = {
  chick: [32, 82],
  frog: [68, 82],
  penguin: [14, 80],
  ghost: [27, 25],
  star: [50, 23],
  fish: [86, 80],
  owl: [34, 53],
  doll: [66, 53],
  cat: [18, 53],
  unicorn: [82, 53],
  dragon: [73, 25],
};

const VOICES = ["coin", "flip", "lift", "good"] as const;

function Curtain({ at }: { at?: string }) {
  return (
    <g transform={at}>
      <path d="M0 0h56q-4 80-42 128 8 40 6 72H0z" fill="#c9303a" />
      <path d="M18 0q2 70-12 126M37 0q-2 76-27 126M8 134v66" fill="none" stroke="#8f1d2b" stroke-width="3" />
      <path d="M0 131l15-3" stroke="#ffd23f" stroke-width="6" stroke-linecap="round" />
    </g>
  );
}

function Scenery() {
  return (
    <svg viewBox="0 0 360 240" aria-hidden="true">
      <path d="M0 0h360v240H0z" fill="#33307a" />
      <circle cx="180" cy="150" r="150" fill="#413f96" />
      <circle cx="180" cy="150" r="96" fill="#5556b5" />
      <path d="M0 176h360v64H0z" fill="#d99a52" />
      <path
        d="M0 196h360M0 218h360M70 176l-30 64M140 176l-12 64M220 176l12 64M290 176l30 64"
        stroke="#bd7d3b"
        stroke-width="1.5"
      />
      <path d="M30 158h300v22H30z" fill="#7b3fb8" />
      <path d="M26 152h308v8H26z" fill="#ffd23f" />
      <path d="M160 0h40l26 212q-46 22-92 0z" fill="#fff3b8" opacity=".2" />
      <ellipse cx="180" cy="214" rx="44" ry="11" fill="#ffe9a8" />
      <g transform="translate(180 150) scale(1.05)">
        <Portrait piece="rabbit" mouth={null} />
      </g>
      <g transform="translate(180 194) scale(.9)">
        <Portrait piece="hat" mouth="up" />
      </g>
      <Curtain />
      <Curtain at="translate(360) scale(-1 1)" />
      <path d={`M0 0v10${"q20 20 40 0".repeat(9)}V0z`} fill="#e0434a" stroke="#ffd23f" stroke-width="2.5" />
    </svg>
  );
}

/** The friends won so far, who jump when they are tapped, and the shadows of those to come. */
export function Stage({ chapters, newcomer }: { chapters: Chapter[]; newcomer?: Friend }) {
  const words = useJourneyWords();
  const [jumping, setJumping] = useState(newcomer);
  const won = chapters.filter(({ isWon }) => isWon).length;
  return (
    <section class={css.stage} aria-label={words.stage(won, chapters.length)} data-repeats>
      <Scenery />
      {chapters.map(({ friend, isWon, number }) => {
        const place = { left: `${PLACES[friend][0]}%`, top: `${PLACES[friend][1]}%` };
        return isWon ? (
          <button
            key={friend}
            type="button"
            class={css.friend}
            style={place}
            aria-label={words.friends[friend]}
            title={words.friends[friend]}
            data-jumps={jumping === friend}
            onAnimationEnd={() => setJumping(undefined)}
            onClick={() => {
              setJumping(friend);
              playSound(VOICES[number % VOICES.length] ?? "good");
            }}
          >
            <Drawing of={friend} />
          </button>
        ) : (
          <span key={friend} class={`${css.friend} ${css.shadow}`} style={place}>
            <Drawing of={friend} />
          </span>
        );
      })}
    </section>
  );
}
