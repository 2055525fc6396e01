import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GoodMove, Mistake, SeatReview } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { FormProblem } from "../../kit/Problem";
import { Person } from "../../play/Person";
import { Icon } from "../art/Icon";
import { useAnalysisWords } from "../i18n/analysis";
import { useCoachWords } from "../i18n/coach";
import { puzzlesAddress, replayAddress } from "../replayAddress";
import { useWording } from "../wording";
import css from "./coach.module.css";
import { keepOwnMistakes } from "./keepOwn";
import { Praise, Remark, stepBefore } from "./Remark";
import type { Reviewing } from "./reviewing";

interface Props {
  /** None for a record's file. */
  table?: string;
  state: Reviewing;
  retry(): void;
  onClose(): void;
  /** Given in the replay, which then moves to a mistake without loading again. */
  onStep?(step: number): void;
  onPuzzles?(seat: number): void;
  children?: ComponentChildren;
}

const instead = (go: (() => void) | undefined) => (click: Event) => {
  if (!go) return;
  click.preventDefault();
  click.stopPropagation();
  go();
};

function Player({
  of,
  table = "",
  onStep,
  onPuzzles,
}: { of: SeatReview } & Pick<Props, "table" | "onStep" | "onPuzzles">) {
  const { solve, reveal, whenWon } = useAnalysisWords();
  const words = useCoachWords();
  const { people } = useWording();
  const [isRevealed, setRevealed] = useState(false);
  const link = (move: Mistake | GoodMove, remark: ComponentChildren) => (
    <a
      key={move.step}
      href={replayAddress(table, stepBefore(move), true)}
      onClick={instead(onStep && (() => onStep(stepBefore(move))))}
    >
      {remark}
      <Icon name="arrow" />
    </a>
  );
  return (
    <section>
      <h3>
        <Person who={people[of.seat]} />
      </h3>
      {of.good_move && link(of.good_move, <Praise move={of.good_move} />)}
      <p>
        {words.found(of.mistakes.length, of.decisions)} {of.when_won > 0 && whenWon(of.when_won)}
      </p>
      {of.mistakes.map((mistake) => link(mistake, <Remark mistake={mistake} unanswered={!isRevealed} />))}
      {of.mistakes.length > 0 && (
        <>
          {!isRevealed && (
            <a
              class="button primary"
              href={puzzlesAddress(table, of.seat)}
              onClick={instead(onPuzzles && (() => onPuzzles(of.seat)))}
            >
              {solve(of.mistakes.length)}
            </a>
          )}
          <button type="button" class="button quiet" aria-pressed={isRevealed} onClick={() => setRevealed(!isRevealed)}>
            {reveal}
          </button>
        </>
      )}
    </section>
  );
}

/** Each player's best and costliest decisions, or how far the coach has got. */
export function ReviewDialog({ table, state, retry, onClose, onStep, onPuzzles, children }: Props) {
  const words = useCoachWords();
  const { review, problem, progress } = state;
  useEffect(() => {
    // Should this fail, they are kept when the review is next opened, or when they are played as puzzles.
    if (table && review) keepOwnMistakes(table, review).catch(() => {});
  }, [review]);
  return (
    <Dialog class={css.review} title={words.title} onClose={onClose}>
      <p role="status" class={review || problem ? "visually-hidden" : undefined}>
        {review ? words.ready : !problem && words.running}
      </p>
      {!review && !problem && <progress aria-label={words.progress} value={progress} />}
      <FormProblem problem={problem ?? undefined} />
      {problem && problem.code !== "unreviewable" && (
        <button type="button" class="button" onClick={retry}>
          {words.retry}
        </button>
      )}
      {review?.cut_short && <p>{words.cutShort}</p>}
      {review?.seats.map((seat) => (
        <Player key={seat.seat} of={seat} {...{ table, onStep, onPuzzles }} />
      ))}
      {children}
      {!problem && <p class={css.reviewMethod}>{review?.seats.length === 0 ? words.nobody : words.method}</p>}
    </Dialog>
  );
}
