import { Transfer } from "../../play/progress/Transfer";
import { Glyph } from "../art/Glyph";
import { useSoloWords } from "../i18n/solo";
import { useJourneyWords } from "../i18n/soloJourney";
import { StarsField } from "../stars";
import { useFirstFocus } from "./focus";
import { Land } from "./journey/Land";
import css from "./journey/map.module.css";
import { type Chapter, isOpen, wayInto } from "./journey/route";
import { Stage } from "./journey/Stage";
import { Players } from "./players/Players";
import { progress, tutored } from "./progress";

export { puzzleAddress } from "./journey/route";

/** The stage with the friends won, and the map of every chapter. Nothing is locked. */
export function Path({ chapters }: { chapters: Chapter[] }) {
  const { start, solvedOf } = useSoloWords();
  const words = useJourneyWords();
  const current = chapters.find(({ isWon }) => !isWon);
  const here = current?.steps.find(isOpen);
  const isNew = progress.value.solved.length === 0 && !tutored.value;
  const all = chapters.flatMap(({ steps, more }) => [...steps, ...more]);
  return (
    <div class={css.map}>
      <div class={css.show}>
        <div class={css.top}>
          <h1 ref={useFirstFocus<HTMLHeadingElement>()} tabIndex={-1}>
            {words.title}
          </h1>
          <Players />
        </div>
        <Stage chapters={chapters} />
        {current && here ? (
          <a class="button primary big" href={isNew ? "topthat/tutorial" : wayInto(current)}>
            <Glyph name="start" />
            {isNew ? start : words.playLevel(current.number, current.steps.indexOf(here) + 1)}
          </a>
        ) : (
          <p>{words.complete}</p>
        )}
      </div>
      <div class={css.way}>
        <ol class={css.lands} aria-label={words.map}>
          {chapters.map((chapter) => (
            <Land key={chapter.trick} chapter={chapter} here={here} />
          ))}
        </ol>
        <span class="shell-hint">{solvedOf(all.filter((stop) => !isOpen(stop)).length, all.length)}</span>
        <StarsField />
        <Transfer />
      </div>
    </div>
  );
}
