import { DemandArt } from "../art/DemandArt";
import { GLYPHS, Glyph } from "../art/Glyph";
import { Portrait } from "../art/PieceArt";
import { StackPicture } from "../art/StackPicture";
import { useSoloWords } from "../i18n/solo";
import { useToyWords } from "../i18n/toys";
import { dropOf, readCard, readStack } from "../pieces";
import css from "./play.module.css";
import pull from "./pull.module.css";

/** For each idea, a piece as a card draws it, and a stack that does what it asks. */
const EXAMPLES = {
  stack: ["rabbit", "cup:down rabbit"],
  hide: ["~rabbit", "cup:up rabbit"],
  full: ["hat*", "hat:up coin"],
  empty: ["hat*", "hat:down cup:up rabbit"],
} as const;

export function Lesson({ idea }: { idea: keyof typeof EXAMPLES }) {
  const [demand, stack] = EXAMPLES[idea];
  return (
    <p class={css.lesson}>
      <span class={css.example} aria-hidden="true">
        {readCard(demand).map((each) => (
          <DemandArt key={each.piece} {...each} />
        ))}
        <Glyph name="next" />
        <span>
          <StackPicture stack={readStack(stack)} opened />
        </span>
      </span>
      {useSoloWords().lessons[idea]}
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
