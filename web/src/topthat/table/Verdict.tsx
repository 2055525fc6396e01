import "./results.css";
import "./scores.css";
import type { ComponentChildren } from "preact";
import type { CallInfo } from "../../generated/topthat";
import { Glyph } from "../art/Glyph";
import { StackPicture } from "../art/StackPicture";
import { Faults } from "../Faults";
import { readStack } from "../pieces";

interface Props {
  call: Pick<CallInfo, "stack" | "faults">;
  title: string;
  replays?: boolean;
  children?: ComponentChildren;
}

/** A judged stack, opened up, with whatever is wrong with it. */
export function Verdict({ call: { stack, faults }, title, replays, children }: Props) {
  const isRight = faults.length === 0;
  return (
    <div class="tt-verdict" data-right={isRight}>
      <p class="tt-verdict-title">
        <span class="tt-status">
          <Glyph name={isRight ? "tick" : "cross"} />
        </span>
        {title}
      </p>
      <div class="tt-scene">
        <StackPicture stack={readStack(stack)} opened motion={replays ? "replay" : undefined} />
      </div>
      {!isRight && <Faults faults={faults} />}
      {children && <p class="tt-note">{children}</p>}
    </div>
  );
}
