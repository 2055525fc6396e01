import { Face } from "../../../kit/face/Face";
import { Glyph } from "../../art/Glyph";
import { PieceIcon } from "../../art/PieceArt";
import { star } from "../../art/paths";
import { StackPicture } from "../../art/StackPicture";
import { settle, top } from "../../geometry";
import { useSoloWords } from "../../i18n/solo";
import { useJourneyWords } from "../../i18n/soloJourney";
import { type Drop, readStack } from "../../pieces";
import { playing } from "../players/roster";
import { Drawing } from "./friends";
import css from "./map.module.css";
import type { Chapter, Stop } from "./route";

const [WIDTH, HEIGHT] = [360, 250];
const ROAD = "M50-4V80Q50 135 110 135H250Q310 135 310 190V254";
/** Where the steps lie, by how many there are. */
const STEPS: Record<number, number[]> = { 2: [135, 225], 3: [115, 185, 255], 4: [102, 160, 218, 276] };

/** A hue for each chapter's land, from a meadow to the night. */
const HUES = [105, 160, 195, 255, 45, 180, 25, 340, 80, 300, 225];

/** A low stack is drawn larger, to fill its small frame. */
const zoomOn = (stack: Drop[]) => Math.max(1, 115 / (20 + Math.max(40, ...settle(stack).standing.map(top))));

function Landscape({ number }: { number: number }) {
  const ornament = [
    "M0-22l13 20h-7l9 14h-30l9-14h-7z",
    "M-15 0a15 14 0 0 1 30 0h-11v12h-8v-12z",
    star(0, -2, 14),
    "M-15 12V-4L0-17l15 13v16H5L0-1l-5 13z",
  ][(number - 1) % 4];
  return (
    <svg class={css.landscape} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <path class={css.far} d="M0 110q70-45 150-10t210-22v180H0z" />
      <path class={css.near} d="M0 185q90-40 190-5t170-10v90H0z" />
      {["24 168", "178 214", "218 228", "335 92"].map((at) => (
        <path key={at} class={css.ornament} d={ornament} transform={`translate(${at})`} />
      ))}
      <path class={css.verge} d={ROAD} />
      <path class={css.road} d={ROAD} />
      <path class={css.dashes} d={ROAD} />
    </svg>
  );
}

/** One chapter on the map: its trick, its steps and its prize, along a road that every other chapter mirrors. */
export function Land({ chapter, here }: { chapter: Chapter; here?: Stop }) {
  const { marks } = useSoloWords();
  const words = useJourneyWords();
  const { number, steps, more, addresses, friend } = chapter;
  const { title } = words.tricks[chapter.trick];
  const example = readStack(chapter.example);
  const { face } = playing();
  const isMirrored = number % 2 === 0;
  const at = (x: number, y: number) => ({
    left: `${((isMirrored ? WIDTH - x : x) / WIDTH) * 100}%`,
    top: `${(y / HEIGHT) * 100}%`,
  });
  return (
    <li class={css.land} data-mirrored={isMirrored} style={{ "--hue": HUES[number - 1] }}>
      <Landscape number={number} />
      <h2>
        <small>{words.chapter(number)}</small> {title}
      </h2>
      <a class={css.trick} style={at(50, 56)} href={addresses.trick} aria-label={words.learn(title)}>
        <span style={{ scale: String(zoomOn(example)) }}>
          <StackPicture stack={example} opened />
        </span>
      </a>
      {steps.map((step, index) => (
        <a
          key={step.card}
          class={css.step}
          style={at(STEPS[steps.length]?.[index] ?? 0, steps.length === 4 && index === 3 ? 139 : 135)}
          href={step.address}
          aria-label={`${words.level(number, index + 1)}, ${marks[step.mark]}`}
          aria-current={step === here && "step"}
          data-mark={step.mark}
        >
          {step.mark === "open" ? index + 1 : <Glyph name={step.mark === "unaided" ? "star" : "tick"} />}
          {step === here && (
            <span class={css.pawn}>{face ? <Face face={face} /> : <PieceIcon piece="rabbit" mouth={null} />}</span>
          )}
        </a>
      ))}
      {chapter.isWon ? (
        <a class={css.prize} style={at(310, 206)} href={addresses.prize} aria-label={words.friends[friend]}>
          <Drawing of={friend} />
        </a>
      ) : (
        <span class={css.prize} style={at(310, 206)} role="img" aria-label={words.toWin}>
          <Drawing of="gift" />
        </span>
      )}
      {more.length > 0 && (
        <a
          class={css.bonus}
          style={at(88, 214)}
          href={addresses.bonus}
          aria-label={`${words.more(more.length)}, ${title}`}
        >
          <Glyph name="grid" />
          {words.bonus}
        </a>
      )}
    </li>
  );
}
