import type { ComponentChildren } from "preact";
import type { CallInfo } from "../../generated/topthat";
import { Glyph } from "../art/Glyph";
import { Faults } from "../Faults";
import { useTopThatWords } from "../i18n/table";
import css from "./ways.module.css";

/** Holds a builder, under the reasons for its wrong `call`, which stay in sight while the stack is mended. */
export function Mend({ call, children }: { call?: CallInfo; children: ComponentChildren }) {
  const words = useTopThatWords();
  return (
    <div class={css.mending}>
      {call && (
        <div key={call.tries} class={css.mend} data-part="mend">
          <p>
            <strong>{words.wrong}</strong> <span>{words.everyone.mend}</span>
          </p>
          <Faults faults={call.faults} />
        </div>
      )}
      <div class={css.bench}>{children}</div>
    </div>
  );
}

/** A right stack stays covered on a shared screen, where the others are still looking for it. */
export function Finished({ call }: { call: CallInfo }) {
  const words = useTopThatWords();
  return (
    <p class={css.finished} data-part="finished">
      <Glyph name="tick" />
      <strong>{words.right}</strong>
      {words.seconds(call.elapsed_ms)}
    </p>
  );
}
