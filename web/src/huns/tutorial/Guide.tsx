import { useId, useState } from "preact/hooks";
import type { Scene } from "../../generated/huns";
import { Icon } from "../art/Icon";
import { useAsking } from "../ask/asking";
import { useTutorialWords } from "../i18n/tutorial";
import { objectOf } from "../model";
import { usePointing } from "./pointing";
import css from "./tutorial.module.css";

type Lesson = NonNullable<Scene["lesson"]>;

/** The `data-spot` of what a lesson talks about, where that is not the button to tap. */
const SUBJECTS: Partial<Record<Lesson, string>> = {
  plunder: "wagon 0 0",
  loaded: "wagon 0 0",
  equipped: "card sickle",
  round: "zone 0 bow",
  unpaid: "card smith",
  pay: "card smith",
  paid: "card smith",
  goal: "card golden-cup",
  activate: "wagon 0 0",
  symbols: "zone 0 bow",
  met: "card golden-cup",
  ending: "deck black",
};

interface Props {
  lesson: Lesson;
  move: string;
  /** From 0. */
  step: number;
  steps: number;
  back(): void;
}

/** One instruction, in the place of the table's own sentence. */
export function Guide({ lesson, move, step, steps, back }: Props) {
  const words = useTutorialWords();
  const textId = useId();
  const lifted = useAsking()?.die;
  const [first, second] = words.lessons[lesson];
  const needsDie = second !== undefined && lifted !== objectOf(move);
  const target = needsDie ? `[data-die="${objectOf(move)}"]` : `[data-action="${move}"]`;
  const [refusedAt, setRefusedAt] = useState<string>();
  usePointing(target, needsDie ? undefined : SUBJECTS[lesson], textId, () => setRefusedAt(target));

  const text = needsDie ? first : (second ?? first);
  return (
    <div class={css.guide} data-lesson={lesson}>
      <progress max={steps} value={step + 1} aria-label={words.progress(step + 1, steps)} />
      <div>
        <p id={textId}>{text.split("*").map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}</p>
        <p class={css.guideRefusal} role="alert">
          {refusedAt === target && words.notNow}
        </p>
      </div>
      {step > 0 && (
        <button type="button" class="button quiet icon" aria-label={words.back} title={words.back} onClick={back}>
          <Icon name="back" />
        </button>
      )}
    </div>
  );
}
