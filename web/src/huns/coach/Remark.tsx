import type { Mistake } from "../../generated/huns";
import { useCoachWords } from "../i18n/coach";
import { useWording } from "../wording";
import css from "./coach.module.css";
import { usePhrases } from "./phrases";

/** The replay shows a mistake at the step before it, which is the position that its player faced. */
export const stepBefore = ({ step }: Mistake) => step - 1;

export function Remark({ mistake, signed }: { mistake: Mistake; signed?: boolean }) {
  const wording = useWording();
  const words = useCoachWords();
  const { deed, facts, reasons } = usePhrases();
  const { played, better, flaws, merits } = mistake;
  const { labelled, round } = wording.words;
  return (
    <span class={`${css.remark} ${css.mistake}`} data-part="remark">
      <strong>
        {signed ? wording.player(mistake.question.seat) : round(mistake.round)} · {words.cost(mistake.cost)}
      </strong>
      <span>
        {labelled(words.played, deed(played, mistake.question))}. {facts(flaws)}
      </span>
      <span>
        <b>{labelled(words.better, deed(better, mistake.question))}.</b> {reasons(merits)}
      </span>
    </span>
  );
}
