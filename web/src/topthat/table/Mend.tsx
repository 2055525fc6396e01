import type { FaultInfo } from "../../generated/topthat";
import { Glyph } from "../art/Glyph";
import { usePress } from "../builder/press";
import { Faults } from "../Faults";
import { useTopThatWords } from "../i18n/table";
import type { Props } from "./props";
import css from "./ways.module.css";

/** Gives up this card only, so that a player who is stuck does not hold the others. */
export function Pass({ seat, view, send }: Props & { seat: number }) {
  const { pass } = useTopThatWords().everyone;
  const { handlers } = usePress(() => send({ type: "pass", round: view.round, seat }));
  return (
    <button type="button" class={`button ${css.pass}`} title={pass} data-wary={4} {...handlers}>
      <Glyph name="flag" />
      <span>{pass}</span>
    </button>
  );
}

/** What was wrong with a call, in sight while its player mends the stack. */
export function Mend({ faults, ...props }: Props & { seat: number; faults: FaultInfo[] }) {
  const words = useTopThatWords();
  return (
    <div class={css.mend} data-part="mend">
      <p>
        <strong>{words.wrong}</strong> {words.everyone.mend}
      </p>
      <Pass {...props} />
      <Faults faults={faults} />
    </div>
  );
}
