import type { GoodMove, Mistake } from "../../generated/huns";
import { useAnalysisWords } from "../i18n/analysis";
import { useCoachWords } from "../i18n/coach";
import { useWording } from "../wording";
import css from "./coach.module.css";
import { usePhrases } from "./phrases";

/** The replay shows a mistake at the step before it, which is the position that its player faced. */
export const stepBefore = ({ step }: Mistake | GoodMove) => step - 1;

interface Props {
  mistake: Mistake;
  signed?: boolean;
  /** The better move is left for the reader to find. */
  unanswered?: boolean;
}

export function Remark({ mistake, signed, unanswered }: Props) {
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
      {!unanswered && (
        <span>
          <b>{labelled(words.better, deed(better, mistake.question))}.</b> {reasons(merits)}
        </span>
      )}
    </span>
  );
}

export function Praise({ move, signed }: { move: GoodMove; signed?: boolean }) {
  const wording = useWording();
  const { goodMove, betterThan } = useAnalysisWords();
  const { deed, facts } = usePhrases();
  const { question } = move;
  return (
    <span class={`${css.remark} ${css.mistake} ${css.praise}`} data-part="praise">
      <strong>
        {signed ? wording.player(question.seat) : wording.words.round(move.round)} · {goodMove}
      </strong>
      <span>
        {wording.words.labelled(useCoachWords().played, deed(move.played, question))}. {facts(move.merits)}
      </span>
      <span>{betterThan(move.gain, deed(move.obvious, question))}</span>
    </span>
  );
}
