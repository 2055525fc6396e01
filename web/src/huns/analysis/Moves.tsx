import { useEffect, useState } from "preact/hooks";
import type { Line, Valuation, Valued } from "../../generated/huns";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { valuationOf } from "../coach/analysing";
import { usePhrases } from "../coach/phrases";
import { useAnalysisWords } from "../i18n/analysis";
import { useCoachWords } from "../i18n/coach";
import { useWording } from "../wording";
import css from "./analysis.module.css";

/** Stepping through a game must not queue a search for each step that is passed. */
const REST_MS = 300;

interface Props {
  line: Line;
  /** The move that was made here, if any. */
  played?: string;
  onTry(move: string, seat: number): void;
}

function List({ valuation: { question, moves }, played, onTry }: Omit<Props, "line"> & { valuation: Valuation }) {
  const words = useAnalysisWords();
  const wording = useWording();
  const { deed, facts } = usePhrases();
  const row = ({ move, points, is_worse, merits, flaws }: Valued) => (
    <li key={move.action} data-worse={is_worse}>
      <button type="button" onClick={() => onTry(move.action, question.seat)}>
        <b>{words.lead(points)}</b>
        <span>
          <strong>{deed(move, question)}</strong>
          {move.action === played && <mark>{words.played}</mark>}
          <small>{facts(is_worse && flaws.length > 0 ? flaws : [...flaws, ...merits])}</small>
        </span>
      </button>
    </li>
  );
  return (
    <>
      <p class="shell-hint">{words.valuesFor(wording.player(question.seat))}</p>
      <ol class={css.moves}>{moves.map(row)}</ol>
    </>
  );
}

function Search({ line, ...props }: Props) {
  const { thinking } = useCoachWords();
  const { value, problem } = useLoaded("valuation", (unwanted) => valuationOf(line, unwanted));
  if (problem) return <FormProblem problem={problem} />;
  return value ? <List valuation={value} {...props} /> : <p role="status">{thinking}</p>;
}

/** Every legal move at the end of the line, with its value. A tap tries it. */
export function Moves(props: Props) {
  const { thinking } = useCoachWords();
  const step = props.line.actions.length;
  const [rested, setRested] = useState(step);
  useEffect(() => {
    const timer = setTimeout(() => setRested(step), REST_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return <div class={css.valuation}>{rested === step ? <Search key={step} {...props} /> : <p>{thinking}</p>}</div>;
}
