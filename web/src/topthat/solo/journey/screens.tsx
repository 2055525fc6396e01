/** What comes between puzzles: a chapter's trick, its prize, and its bonus puzzles. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { navigate } from "../../../kit/router";
import { playSound } from "../../../kit/sound";
import { DemandArt } from "../../art/DemandArt";
import { Glyph } from "../../art/Glyph";
import { PieceIcon } from "../../art/PieceArt";
import { StackPicture } from "../../art/StackPicture";
import stackCss from "../../art/stack.module.css";
import { Card } from "../../Card";
import { useSoloWords } from "../../i18n/solo";
import { useJourneyWords } from "../../i18n/soloJourney";
import { readCard, readStack } from "../../pieces";
import { useStars } from "../../stars";
import { useFirstFocus } from "../focus";
import { Drawing } from "./friends";
import { type Chapter, isOpen, MAP, type Stop, wayInto } from "./route";
import { Stage } from "./Stage";
import css from "./screens.module.css";

/** Slow enough for a child to follow each piece. */
const DROP_MS = 900;

export function ToMap() {
  const { allPuzzles } = useSoloWords();
  return (
    <a class="button icon" href={MAP} aria-label={allPuzzles} title={allPuzzles}>
      <Glyph name="grid" />
    </a>
  );
}

function Head({ over, children }: { over?: string; children: string }) {
  return (
    <div class={css.head}>
      <h1 ref={useFirstFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {over && <small>{over}</small>} {children}
      </h1>
      <ToMap />
    </div>
  );
}

/** It takes this screen's place in the history, so that Back leads to the map. */
function Onward({ to, children }: { to: string; children: ComponentChildren }) {
  return (
    <button type="button" class="button primary big" onClick={() => navigate(to, { replace: true })}>
      {children}
      <Glyph name="next" />
    </button>
  );
}

function useLesson({ trick }: Chapter): string {
  const words = useJourneyWords();
  return useStars() === "empty" && trick === "stars" ? words.emptyStars : words.tricks[trick].lesson;
}

/** Under a puzzle's card: the trick in a line, and how near the gift is. */
export function Reminder({ chapter, stop }: { chapter: Chapter; stop: Stop }) {
  return (
    <p class={css.reminder}>
      {useLesson(chapter)}
      {chapter.steps.includes(stop) && (
        <span class={css.pips} aria-hidden="true">
          {chapter.steps.map((step) => (
            <i key={step.card} data-done={!isOpen(step)} data-here={step === stop} />
          ))}
          <Drawing of={chapter.isWon ? chapter.friend : "gift"} />
        </span>
      )}
    </p>
  );
}

/** The chapter's first card, solved in pictures, which the player then copies. */
export function TrickScreen({ chapter }: { chapter: Chapter }) {
  const words = useJourneyWords();
  const stack = readStack(chapter.example);
  const [placed, setPlaced] = useState(() =>
    matchMedia("(prefers-reduced-motion: reduce)").matches ? stack.length : 0,
  );
  useLayoutEffect(() => {
    if (placed === stack.length) return;
    const timer = setTimeout(() => setPlaced(placed + 1), DROP_MS);
    return () => clearTimeout(timer);
  }, [placed]);
  const first = chapter.steps[0] as Stop;
  return (
    <div class={css.screen}>
      <div class={css.words}>
        <Head over={words.chapter(chapter.number)}>{words.tricks[chapter.trick].title}</Head>
        <Card card={first.card} />
        <p>{useLesson(chapter)}</p>
      </div>
      <div class={`${stackCss.scene} ${css.picture}`}>
        <StackPicture stack={stack.slice(0, placed)} opened motion="live" />
        <span class={css.order} aria-hidden="true">
          {stack.map((drop, at) => (
            <span key={drop.piece} data-placed={at < placed}>
              <b>{at + 1}</b>
              <PieceIcon {...drop} />
            </span>
          ))}
        </span>
        <button
          type="button"
          class={`button icon ${css.again}`}
          aria-label={words.again}
          title={words.again}
          onClick={() => setPlaced(0)}
        >
          <Glyph name="play" />
        </button>
      </div>
      <Onward to={(chapter.steps.find(isOpen) ?? first).address}>{words.myTurn}</Onward>
    </div>
  );
}

export function PrizeScreen({ chapter, chapters }: { chapter: Chapter; chapters: Chapter[] }) {
  const { next, allPuzzles } = useSoloWords();
  const words = useJourneyWords();
  const following = [...chapters.slice(chapter.number), ...chapters].find(({ isWon }) => !isWon);
  useLayoutEffect(() => playSound("win"), []);
  return (
    <div class={css.screen}>
      <div class={css.words}>
        <Head>{words.joins(words.friends[chapter.friend])}</Head>
        <div class={css.stage}>
          <Stage chapters={chapters} newcomer={chapter.friend} />
        </div>
      </div>
      <div class={`${css.picture} ${css.reveal}`}>
        <Drawing of="gift" />
        <Drawing of={chapter.friend} />
      </div>
      <Onward to={following ? wayInto(following) : MAP}>{following ? next : allPuzzles}</Onward>
    </div>
  );
}

export function BonusScreen({ chapter }: { chapter: Chapter }) {
  const { puzzle, marks } = useSoloWords();
  const words = useJourneyWords();
  return (
    <div class={css.bonus}>
      <Head over={words.more(chapter.more.length)}>{words.tricks[chapter.trick].title}</Head>
      <ol>
        {chapter.more.map(({ card, number, mark, address }) => (
          <li key={card}>
            <a href={address} aria-label={`${puzzle(number)}, ${marks[mark]}`} data-mark={mark}>
              <span>
                {readCard(card).map((demand) => (
                  <DemandArt key={demand.piece} {...demand} />
                ))}
              </span>
              <b>
                {number}
                {mark !== "open" && <Glyph name={mark === "unaided" ? "star" : "tick"} />}
              </b>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}
