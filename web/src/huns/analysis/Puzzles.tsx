import { useMemo, useState } from "preact/hooks";
import type { Mistake, Recording, Valuation } from "../../generated/huns";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { continued, upTo, valuationOf } from "../coach/analysing";
import coachCss from "../coach/coach.module.css";
import { usePhrases } from "../coach/phrases";
import { stepBefore } from "../coach/Remark";
import { useAnalysisWords } from "../i18n/analysis";
import { useCoachWords } from "../i18n/coach";
import { useWording } from "../wording";
import { Aside } from "./Aside";
import css from "./analysis.module.css";

interface FeedbackProps {
  mistake: Mistake;
  valuation: Valuation;
  /** The reader's last answer; null once they have asked to be shown. */
  tried: string | null | undefined;
  isLast: boolean;
  onShow(): void;
  onNext(): void;
}

/** Any move that the search cannot tell from the best is right, except the one that was played. */
function Feedback({ mistake, valuation, tried, isLast, onShow, onNext }: FeedbackProps) {
  const words = useAnalysisWords();
  const coach = useCoachWords();
  const { labelled } = useWording().words;
  const { deed, facts, reasons } = usePhrases();
  const { question, played, better } = mistake;
  const found = valuation.moves.find(({ move }) => move.action === tried);
  const isRight = tried === better.action || (found?.is_worse === false && tried !== played.action);
  const solution = `${labelled(coach.better, deed(better, question))}. ${reasons(mistake.merits)}`;

  function text(): string {
    if (tried === null) return solution;
    if (tried === better.action) return `${words.right} ${reasons(mistake.merits)}`;
    if (isRight) return `${words.goodToo} ${solution}`;
    if (tried === played.action) return `${words.samePlayed} ${facts(mistake.flaws)}`;
    return found
      ? `${words.notThat} ${facts(found.flaws)}`
      : words.findBetter(deed(played, question), coach.cost(mistake.cost));
  }

  const isDone = isRight || tried === null;
  return (
    <div class={css.puzzle} data-done={isDone}>
      <p class={coachCss.remark} data-part="remark" role="status">
        {text()}
      </p>
      <button type="button" class={isDone ? "button primary" : "button"} onClick={isDone ? onNext : onShow}>
        {isDone ? (isLast ? words.done : words.next) : words.show}
      </button>
    </div>
  );
}

interface Props {
  recording: Recording;
  mistakes: Mistake[];
  onClose(): void;
}

function Puzzle({ recording, mistakes, number, onNext, onClose }: Props & { number: number; onNext(): void }) {
  const words = useAnalysisWords();
  const mistake = mistakes[number] as Mistake;
  const { seat } = mistake.question;
  const line = upTo(recording.line, stepBefore(mistake));
  const steps = useMemo(() => recording.steps.slice(0, stepBefore(mistake)), [mistake]);
  const { value, problem } = useLoaded("puzzle", (unwanted) =>
    Promise.all([continued(line, { seat }), valuationOf(line, unwanted)]),
  );
  const [tries, setTries] = useState<(string | null)[]>([]);
  const [position, valuation] = value ?? [];
  const isLast = number === mistakes.length - 1;
  return (
    <Aside
      {...{ steps, seat, onClose }}
      title={words.puzzle(number + 1, mistakes.length)}
      material={recording.material}
      position={position && { ...position, view: { ...position.view, can_undo: false } }}
      version={tries.length}
      onMove={(move) => setTries([...tries, move.replace(/ all$/, "")])}
      guide={
        valuation && (
          <Feedback
            {...{ mistake, valuation, isLast }}
            tried={tries.at(-1)}
            onShow={() => setTries([...tries, null])}
            onNext={isLast ? onClose : onNext}
          />
        )
      }
    >
      <FormProblem problem={problem} />
    </Aside>
  );
}

/** A player's mistakes, one by one: find the better move. */
export function Puzzles(props: Props) {
  const [number, setNumber] = useState(0);
  return <Puzzle key={number} {...props} number={number} onNext={() => setNumber(number + 1)} />;
}
