import type { Chapter, Stars } from "../../generated/topthat";
import { Transfer } from "../../play/progress/Transfer";
import { Glyph } from "../art/Glyph";
import { useSoloWords } from "../i18n/solo";
import { StarsField, useStars } from "../stars";
import { useFirstFocus } from "./focus";
import { LessonPicture } from "./Lesson";
import css from "./menus.module.css";
import playCss from "./play.module.css";
import { progress, puzzleKey, tutored } from "./progress";

/** Each meaning of the stars has its own path, and so its own numbers. */
export const puzzleAddress = (number: number, stars: Stars) =>
  `topthat/puzzles?n=${number}${stars === "empty" ? "&stars=empty" : ""}`;

/** Every chapter and puzzle. None is locked. */
export function Path({ chapters }: { chapters: Chapter[] }) {
  const words = useSoloWords();
  const stars = useStars();
  const { solved, unaided } = progress.value;
  const cards = chapters.flatMap(({ puzzles }) => puzzles.map(({ card }) => card));
  const isSolved = (card: string) => solved.includes(puzzleKey(card, stars));
  const markOf = (card: string) =>
    unaided.includes(puzzleKey(card, stars)) ? "unaided" : isSolved(card) ? "solved" : "open";
  const done = cards.filter(isSolved).length;
  const upNext = cards.find((card) => !isSolved(card)) ?? cards.find((card) => markOf(card) !== "unaided");
  const numberOf = (card: string) => cards.indexOf(card) + 1;
  const isNew = done === 0 && !tutored.value;
  return (
    <div class={css.menu}>
      <div class={playCss.head}>
        <h1 ref={useFirstFocus<HTMLHeadingElement>()} tabIndex={-1}>
          {words.puzzles}
        </h1>
        {words.solvedOf(done, cards.length)}
      </div>
      {upNext && (
        <a class="button primary big" href={isNew ? "topthat/tutorial" : puzzleAddress(numberOf(upNext), stars)}>
          <Glyph name="start" />
          {isNew ? words.start : words.resume(numberOf(upNext))}
        </a>
      )}
      {chapters.map(({ idea, puzzles }) => {
        const count = puzzles.filter(({ card }) => isSolved(card)).length;
        return (
          <details key={idea} class={`panel ${css.chapter}`} open={puzzles.some(({ card }) => card === upNext)}>
            <summary>
              <LessonPicture idea={idea} />
              <span>
                <b>{words.ideas[idea].title}</b>
                <span class={css.meter} style={{ "--done": count / puzzles.length }} />
                {words.solvedOf(count, puzzles.length)}
              </span>
            </summary>
            <ol>
              {puzzles.map(({ card }) => (
                <li key={card}>
                  <a
                    class="button"
                    href={puzzleAddress(numberOf(card), stars)}
                    aria-label={`${words.puzzle(numberOf(card))}, ${words.marks[markOf(card)]}`}
                    aria-current={card === upNext && "step"}
                    data-mark={markOf(card)}
                  >
                    {numberOf(card)}
                    {markOf(card) === "unaided" && <Glyph name="star" />}
                    {markOf(card) === "solved" && <Glyph name="tick" />}
                  </a>
                </li>
              ))}
            </ol>
          </details>
        );
      })}
      <StarsField />
      <Transfer />
    </div>
  );
}
