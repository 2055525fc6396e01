import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Stars } from "../../generated/topthat";
import { navigate } from "../../kit/router";
import { type Draft, EMPTY_DRAFT } from "../builder/draft";
import { useSoloWords } from "../i18n/solo";
import { readStack } from "../pieces";
import { useStars } from "../stars";
import { Lesson, TakeBackLesson } from "./Lesson";
import { puzzleAddress } from "./Path";
import { Play } from "./Play";
import { tutored } from "./progress";

interface Step {
  card: string;
  lesson: ComponentChildren;
  begun?: Draft;
}

const STEPS: Step[] = [
  { card: "cup rabbit", lesson: <Lesson idea="stack" /> },
  { card: "cup tube", lesson: <TakeBackLesson />, begun: { ...EMPTY_DRAFT, stack: readStack("cup:down coin") } },
  { card: "cup ~rabbit", lesson: <Lesson idea="hide" /> },
];

const LAST_STEP: Record<Stars, Step> = {
  full: { card: "hat* ~coin", lesson: <Lesson idea="full" /> },
  empty: { card: "hat* cup ~rabbit", lesson: <Lesson idea="empty" /> },
};

/** Four cards, on which an arrow shows every button to press. */
export function Tutorial() {
  const words = useSoloWords();
  const [at, setAt] = useState(0);
  const stars = useStars();
  const { card, lesson, begun } = STEPS[at] ?? LAST_STEP[stars];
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
      begun={begun}
      title={words.tutorial(at + 1, STEPS.length + 1)}
      tools={
        <button type="button" class="button quiet" onClick={leave}>
          {words.skip}
        </button>
      }
      note={lesson}
      onSolved={() => isLast && tutored.set(true)}
      next={isLast ? { label: words.toPuzzles, go: leave } : { label: words.next, go: () => setAt(at + 1) }}
    />
  );
}
