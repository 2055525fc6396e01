import { StackPicture } from "../art/StackPicture";
import stackCss from "../art/stack.module.css";
import { useShowWords } from "../i18n/show";
import { useTopThatWords } from "../i18n/table";
import { readStack } from "../pieces";
import css from "./show.module.css";

const MOST_SHOWN = 8;

/** Right stacks, under a `caption` or else under their number. */
export function Answers({ stacks, caption }: { stacks: string[]; caption?: string }) {
  const { someAnswers } = useShowWords();
  const { answers } = useTopThatWords().real;
  const shown = stacks.slice(0, MOST_SHOWN);
  return (
    <figure class={css.answers} style={{ "--columns": shown.length > 4 ? Math.ceil(shown.length / 2) : shown.length }}>
      <figcaption>
        {caption ?? (shown.length < stacks.length ? someAnswers(shown.length, stacks.length) : answers(stacks.length))}
      </figcaption>
      {shown.map((stack) => (
        <div key={stack} class={stackCss.scene}>
          <StackPicture stack={readStack(stack)} opened motion="replay" />
        </div>
      ))}
    </figure>
  );
}
