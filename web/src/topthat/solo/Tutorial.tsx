import { useState } from "preact/hooks";
import { navigate } from "../../shell/router";
import { writeSetting } from "../../shell/setting";
import { useStars } from "../stars";
import { Lesson } from "./Lesson";
import { Play } from "./Play";
import { TUTORED } from "./store";
import { useSoloWords } from "./words";

const STEPS = [
  { idea: "stack", card: "cup rabbit" },
  { idea: "hide", card: "cup ~rabbit" },
] as const;

const LAST_STEP = {
  full: { idea: "fill", card: "hat* ~coin" },
  empty: { idea: "three_stars", card: "hat* cup ~rabbit" },
} as const;

function leave() {
  writeSetting(TUTORED, true);
  navigate("topthat/puzzles?n=1", { replace: true });
}

/** Three cards, on which an arrow shows every button to press. */
export function Tutorial() {
  const words = useSoloWords();
  const [at, setAt] = useState(0);
  const stars = useStars();
  const { idea, card } = STEPS[at] ?? LAST_STEP[stars];
  const isLast = at === STEPS.length;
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
      onSolved={() => isLast && writeSetting(TUTORED, true)}
      next={isLast ? { label: words.toPuzzles, go: leave } : { label: words.next, go: () => setAt(at + 1) }}
    />
  );
}
