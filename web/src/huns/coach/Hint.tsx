import type { Hint } from "../../generated/huns";
import { ProblemText } from "../../kit/Problem";
import { Icon } from "../art/Icon";
import askCss from "../ask/ask.module.css";
import { useCoachWords } from "../i18n/coach";
import css from "./coach.module.css";
import type { Hinting } from "./hinting";
import { usePhrases } from "./phrases";

export function HintButton({ hinting }: { hinting: Hinting }) {
  const words = useCoachWords();
  return (
    <button
      type="button"
      class={`button quiet ${askCss.tool} ${css.hintButton}`}
      data-part="tool"
      data-step="hint"
      onClick={hinting.ask}
    >
      <Icon name="lamp" />
      <span>{words.hint}</span>
    </button>
  );
}

function Advice({ hint: { question, move, merits, runner_up, margin } }: { hint: Hint }) {
  const words = useCoachWords();
  const { deed, reasons } = usePhrases();
  const other = deed(runner_up, question);
  // A move that wins now is chosen for that, and not for its points.
  const second = merits[0]?.kind === "ends_ahead" ? "" : words.close(other);
  return (
    <p class={css.remark} data-part="remark">
      <b>{deed(move, question)}.</b> {reasons(merits)}{" "}
      <small>{margin === null ? second : words.margin(margin, other)}</small>
    </p>
  );
}

/** Always in the page where hints are, so that screen readers hear what arrives in it. */
export function HintAnswer({ hinting: { answer } }: { hinting: Hinting }) {
  const words = useCoachWords();
  return (
    <div class={css.advice} data-part="advice" aria-live="polite">
      {answer?.hint && <Advice hint={answer.hint} />}
      {answer && !answer.hint && (
        <p class={css.remark} data-part="remark">
          {answer.problem ? <ProblemText problem={answer.problem} /> : words.thinking}
        </p>
      )}
    </div>
  );
}
