import "./ask.css";
import type { ComponentChildren } from "preact";

interface Props {
  sentence: string;
  /** This device must answer. */
  mine?: boolean;
  /** Screen readers hear the log instead, which is not cut short by the next sentence. */
  silent?: boolean;
  /** A button beside the sentence. */
  tool?: ComponentChildren;
  children?: ComponentChildren;
}

/** The one sentence that says what is going on, above whatever goes with it. */
export function Prompt({ sentence, mine, silent, tool, children }: Props) {
  return (
    <div class="h-prompt" data-mine={mine}>
      <div class="h-prompt-head">
        <p class="h-sentence" role="status">
          <span aria-hidden={silent}>{sentence}</span>
        </p>
        {tool}
      </div>
      {children}
    </div>
  );
}
