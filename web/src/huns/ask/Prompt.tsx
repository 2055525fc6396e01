import type { ComponentChildren } from "preact";
import { WithFaces } from "../../play/Person";
import { useWording } from "../wording";
import css from "./ask.module.css";

interface Props {
  sentence: string;
  /** This device must answer. */
  mine?: boolean;
  /** Screen readers hear the log instead, which is not cut short by the next sentence. */
  silent?: boolean;
  /** Comes before the sentence, where no other button ever stands: a late tap on it lands on nothing. */
  undo?: ComponentChildren;
  /** A button after the sentence. */
  tool?: ComponentChildren;
  children?: ComponentChildren;
}

/** The one sentence that says what is going on, above whatever goes with it. */
export function Prompt({ sentence, mine, silent, undo, tool, children }: Props) {
  const { people } = useWording();
  return (
    <div class={css.prompt} data-part="prompt" data-mine={mine}>
      <div class={css.promptHead} data-part="prompt-head">
        {undo}
        <p class={css.sentence} role="status">
          <span aria-hidden={silent}>
            <WithFaces people={people}>{sentence}</WithFaces>
          </span>
        </p>
        {tool}
      </div>
      {children}
    </div>
  );
}
