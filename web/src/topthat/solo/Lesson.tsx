import type { Idea } from "../../generated/topthat";
import { DemandArt } from "../art/DemandArt";
import { GLYPHS, Glyph } from "../art/Glyph";
import { Portrait } from "../art/PieceArt";
import { StackPicture } from "../art/StackPicture";
import { useSoloWords } from "../i18n/solo";
import { useToyWords } from "../i18n/toys";
import { dropOf, readCard, readStack } from "../pieces";
import { useStars } from "../stars";
import css from "./play.module.css";
import pull from "./pull.module.css";

/** For each idea, a piece as a card draws it, and a stack that does what it asks. */
const EXAMPLES: Record<Idea, [demand: string, stack: string]> = {
  stack: ["rabbit", "cup:down rabbit"],
  hide: ["~rabbit", "cup:up rabbit"],
  fill: ["hat*", "hat:up coin"],
  three: ["coin", "tube coin rabbit"],
  three_stars: ["cup*", "hat:down cup:up rabbit"],
  hide_two: ["hat*", "hat:up coin rabbit"],
  nest: ["~cup*", "hat:up cup:up rabbit"],
  four: ["rabbit", "rabbit coin"],
  four_hidden: ["~rabbit", "hat:up tube coin rabbit"],
  four_nested: ["~tube*", "hat:up tube rabbit coin"],
  five: ["hat*", "tube coin hat:down"],
  five_nested: ["~cup*", "rabbit tube cup:down hat:down"],
};

/** Those that differ when stars mean empty. */
const EMPTY_EXAMPLES: Partial<typeof EXAMPLES> = {
  three_stars: ["hat*", "hat:down cup:up rabbit"],
  hide_two: ["~coin", "hat:up coin rabbit"],
  nest: ["~cup*", "hat:up cup:down coin"],
  four_nested: ["~tube*", "hat:up tube coin"],
  five: ["~coin", "tube coin hat:down"],
  five_nested: ["~cup*", "cup:up hat:down"],
};

export function LessonPicture({ idea }: { idea: Idea }) {
  const [demand, stack] = (useStars() === "empty" && EMPTY_EXAMPLES[idea]) || EXAMPLES[idea];
  return (
    <span class={css.example} aria-hidden="true">
      {readCard(demand).map((each) => (
        <DemandArt key={each.piece} {...each} />
      ))}
      <Glyph name="next" />
      <span>
        <StackPicture stack={readStack(stack)} opened />
      </span>
    </span>
  );
}

export function Lesson({ idea }: { idea: Idea }) {
  const { ideas, emptyLessons } = useSoloWords();
  return (
    <p class={css.lesson}>
      <LessonPicture idea={idea} />
      {(useStars() === "empty" && emptyLessons[idea]) || ideas[idea].lesson}
    </p>
  );
}

/** A hand pulls the coin off the cup. */
export function TakeBackLesson() {
  return (
    <p class={css.lesson}>
      <svg class={pull.pull} viewBox="0 0 106 56" aria-hidden="true">
        <g transform="translate(26 35) scale(0.65)">
          <Portrait {...dropOf("cup")} />
        </g>
        <path class={pull.way} d="M30 14Q48 4 62 13" />
        <g class={pull.pulled}>
          <g transform="translate(78 18) scale(0.5)">
            <Portrait {...dropOf("coin")} />
          </g>
          <path class={pull.hand} d={`${GLYPHS.hand}Z`} transform="translate(64 14) scale(1.4)" />
        </g>
      </svg>
      {useToyWords().lesson}
    </p>
  );
}
