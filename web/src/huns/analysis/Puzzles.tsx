import { useEffect, useMemo, useState } from "preact/hooks";
import type { Event, Line, Mistake, Position, Recording, Valuation } from "../../generated/huns";
import { useLoaded } from "../../kit/loading";
import { navigate } from "../../kit/router";
import { FailureNotice, Waiting } from "../../play/Notices";
import { today } from "../../play/progress/days";
import { positionOf, upTo, valuationOf } from "../coach/analysing";
import { keepMistakes } from "../coach/mistakes";
import { usePhrases } from "../coach/phrases";
import { stepBefore } from "../coach/Remark";
import { useAnalysisWords } from "../i18n/analysis";
import { useCoachWords } from "../i18n/coach";
import { useWording } from "../wording";
import { Aside } from "./Aside";
import { Note } from "./Note";

/** The decision at the end of a line, with every move valued. */
export const studyOf = (line: Line, unwanted: AbortSignal) =>
  Promise.all([positionOf(line, unwanted), valuationOf(line, unwanted)]);

interface BetterMoveProps {
  title: string;
  back?: string;
  next: string;
  position: Position;
  valuation: Valuation;
  /** The story so far, where there is one. */
  steps?: Event[][];
  played: string;
  better: string;
  cost: number;
  /** The review's own reasons, where they are at hand. */
  reviewed?: Pick<Mistake, "merits" | "flaws">;
  onFirstTry?(isRight: boolean): void;
  onNext(): void;
  onClose(): void;
}

/** Any move that the search cannot tell from the best is right, except the one that was played. */
export function BetterMove(props: BetterMoveProps) {
  const { title, back, position, valuation, played, better, reviewed, onClose } = props;
  const words = useAnalysisWords();
  const coach = useCoachWords();
  const { labelled } = useWording().words;
  const { deed, facts, reasons } = usePhrases();
  const steps = useMemo(() => props.steps ?? [position.events], [position]);
  // Null stands for asking to be shown.
  const [tries, setTries] = useState<(string | null)[]>([]);
  const tried = tries.at(-1);
  const valued = (action?: string | null) => valuation.moves.find(({ move }) => move.action === action);
  const isRight = (action?: string | null) =>
    action === better || (valued(action)?.is_worse === false && action !== played);
  const told = (action: string) => {
    const found = valued(action);
    return found ? deed(found.move, valuation.question) : "";
  };
  const why = reasons((reviewed ?? valued(better))?.merits ?? []);
  const solution = `${labelled(coach.better, told(better))}. ${why}`;

  function attempt(action: string | null) {
    if (tries.length === 0) props.onFirstTry?.(isRight(action));
    setTries([...tries, action]);
  }

  function text(): string {
    if (tried === undefined) return words.findBetter(told(played), coach.cost(props.cost));
    if (tried === null) return solution;
    if (tried === better) return `${words.right} ${why}`;
    if (isRight(tried)) return `${words.goodToo} ${solution}`;
    if (tried === played) return `${words.samePlayed} ${facts((reviewed ?? valued(played))?.flaws ?? [])}`;
    return `${words.notThat} ${facts(valued(tried)?.flaws ?? [])}`;
  }

  const isDone = isRight(tried) || tried === null;
  const button = (
    <button
      type="button"
      class={isDone ? "button primary" : "button"}
      onClick={isDone ? props.onNext : () => attempt(null)}
    >
      {isDone ? props.next : words.show}
    </button>
  );
  return (
    <Aside
      {...{ title, back, steps, onClose }}
      seat={position.seat}
      material={position.material}
      position={{ view: position.view, legal: isDone ? [] : position.legal }}
      version={tries.length}
      onMove={(move) => attempt(move.replace(/ all$/, ""))}
      guide={
        <Note isAlone={isDone} tone={tried ? (isDone ? "solved" : "short") : null} buttons={button}>
          {text()}
        </Note>
      }
    />
  );
}

interface Props {
  recording: Recording;
  mistakes: Mistake[];
  onClose(): void;
}

/** A player's mistakes, one by one: find the better move. Whoever takes them on will meet them again. */
export function Puzzles({ recording, mistakes, onClose }: Props) {
  const words = useAnalysisWords();
  const [number, setNumber] = useState(0);
  useEffect(() => keepMistakes(recording.line, mistakes, today()), []);
  const mistake = mistakes[number] as Mistake;
  const step = stepBefore(mistake);
  const { value, problem } = useLoaded(`${number}`, (unwanted) => studyOf(upTo(recording.line, step), unwanted));
  if (!value)
    return problem ? (
      <div class="shell-notice">
        <FailureNotice problem={problem} />
      </div>
    ) : (
      <Waiting />
    );
  const isLast = number === mistakes.length - 1;
  return (
    <BetterMove
      key={number}
      title={words.puzzle(number + 1, mistakes.length)}
      next={isLast ? words.more : words.next}
      position={value[0]}
      valuation={value[1]}
      steps={recording.steps.slice(0, step)}
      played={mistake.played.action}
      better={mistake.better.action}
      cost={mistake.cost}
      reviewed={mistake}
      onNext={() => (isLast ? navigate("huns/puzzles") : setNumber(number + 1))}
      onClose={onClose}
    />
  );
}
