import { useState } from "preact/hooks";
import { navigate } from "../../kit/router";
import { useSoloWords } from "../i18n/solo";
import { useStars } from "../stars";
import { Lesson } from "./Lesson";
import { puzzleAddress } from "./Path";
import { Play } from "./Play";
import { tutored } from "./progress";

const STEPS = [
  { idea: "stack", card: "cup rabbit" },
  { idea: "hide", card: "cup ~rabbit" },
] as const;

const LAST_STEP = {
  full: { idea: "fill", card: "hat* ~coin" },
  empty: { idea: "three_stars", card: "hat* cup ~rabbit" },
} as const;

/** Three cards, on which an arrow shows every button to press. */
export function Tutorial() {
  const words = useSoloWords();
  const [at, setAt] = useState(0);
  const stars = useStars();
  const { idea, card } = STEPS[at] ?? LAST_STEP[stars];
  const isLast = at === STEPS.length;
  function leave() {
    tutored.set(true);
    navigate(puzzleAddress(1, stars), { replace: true });
  }
  return (
    <Play
      key={card}
      guided
      card={card}
      title={words.tutorial(at + 1, STEPS.length + 1)}
      tools={
        <button type="button" class="button quiet" onClick={leave}>
          {words.skip}
        </button>
      }
      note={<Lesson idea={idea} />}
      onSolved={() => isLast && tutored.set(true)}
      next={isLast ? { label: words.toPuzzles, go: leave } : { label: words.next, go: () => setAt(at + 1) }}
    />
  );
}
