import { StackPicture } from "../../art/StackPicture";
import stackCss from "../../art/stack.module.css";
import { useTopThatWords } from "../../i18n/table";
import { readStack } from "../../pieces";
import css from "./real.module.css";

/** All of a card's right stacks, in a row that scrolls if there are many. */
export function Answers({ answers }: { answers: string[] }) {
  const words = useTopThatWords();
  const title = words.real.answers(answers.length);
  return (
    <div class={css.answers} data-part="answers">
      <p aria-hidden="true">{title}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <ul aria-label={title} tabIndex={0}>
        {answers.map((answer) => (
          <li key={answer} class={stackCss.scene} data-part="scene" data-stack={answer}>
            <StackPicture stack={readStack(answer)} opened />
          </li>
        ))}
      </ul>
    </div>
  );
}
