import type { Chapter } from "../../generated/topthat";
import { navigate, useParameter } from "../../kit/router";
import { Glyph } from "../art/Glyph";
import { useSoloWords } from "../i18n/solo";
import { useStars } from "../stars";
import { WithPuzzles } from "./Fetched";
import { Lesson } from "./Lesson";
import { Path, puzzleAddress } from "./Path";
import { Play } from "./Play";
import { addProgress, noteHint, puzzleKey, solving } from "./progress";

/** The path, or with `?n=12` its twelfth puzzle, so that a teacher can give out a link. */
function PathOrPuzzle({ chapters }: { chapters: Chapter[] }) {
  const words = useSoloWords();
  const stars = useStars();
  const number = Number(useParameter("n"));
  const path = chapters.flatMap(({ idea, puzzles }) => puzzles.map(({ card }) => ({ idea, card })));
  const puzzle = path[number - 1];
  if (!puzzle) return <Path chapters={chapters} />;
  const isLast = number === path.length;
  return (
    <Play
      key={puzzle.card}
      card={puzzle.card}
      title={words.puzzle(number)}
      tools={
        <a class="button icon" href="topthat/puzzles" aria-label={words.allPuzzles} title={words.allPuzzles}>
          <Glyph name="grid" />
        </a>
      }
      note={<Lesson idea={puzzle.idea} />}
      onHint={() => noteHint(puzzleKey(puzzle.card, stars))}
      onSolved={() => addProgress(solving(puzzleKey(puzzle.card, stars)))}
      next={{
        label: isLast ? words.allPuzzles : words.next,
        go: () => navigate(isLast ? "topthat/puzzles" : puzzleAddress(number + 1, stars), { replace: true }),
      }}
    />
  );
}

export function PuzzlesPage() {
  return <WithPuzzles>{({ chapters }) => <PathOrPuzzle chapters={chapters} />}</WithPuzzles>;
}
