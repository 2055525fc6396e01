import type { ComponentChildren } from "preact";
import type { CallInfo } from "../../generated/topthat";
import { Glyph } from "../art/Glyph";
import { StackPicture } from "../art/StackPicture";
import stackCss from "../art/stack.module.css";
import { Faults } from "../Faults";
import { readStack } from "../pieces";
import css from "./table.module.css";

interface Props {
  call: Pick<CallInfo, "stack" | "faults">;
  title: ComponentChildren;
  replays?: boolean;
  children?: ComponentChildren;
}

/** A judged stack, opened up, with whatever is wrong with it. */
export function Verdict({ call: { stack, faults }, title, replays, children }: Props) {
  const isRight = faults.length === 0;
  return (
    <div class={css.verdict} data-part="verdict" data-right={isRight}>
      <p class={css.verdictTitle}>
        <span class={css.status}>
          <Glyph name={isRight ? "tick" : "cross"} />
        </span>
        <span>{title}</span>
      </p>
      <div class={css.judged}>
        <div class={css.evidence}>
          <div class={stackCss.scene} data-part="scene">
            <StackPicture stack={readStack(stack)} opened motion={replays ? "replay" : undefined} faults={faults} />
          </div>
          {!isRight && <Faults faults={faults} />}
        </div>
      </div>
      {children && <p class={css.note}>{children}</p>}
    </div>
  );
}
