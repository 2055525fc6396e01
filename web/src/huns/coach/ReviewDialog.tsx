import type { ComponentChildren } from "preact";
import type { SeatReview } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { FormProblem } from "../../kit/Problem";
import { Person } from "../../play/Person";
import { Icon } from "../art/Icon";
import { useAnalysisWords } from "../i18n/analysis";
import { useCoachWords } from "../i18n/coach";
import { puzzlesAddress, replayAddress } from "../replayAddress";
import { useWording } from "../wording";
import css from "./coach.module.css";
import { Remark, stepBefore } from "./Remark";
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
  const { solve } = useAnalysisWords();
  const words = useCoachWords();
  const { people } = useWording();
  return (
    <section>
      <h3>
        <Person who={people[of.seat]} />
      </h3>
      <p>{words.found(of.mistakes.length, of.decisions)}</p>
      {of.mistakes.length > 0 && (
        <a
          class="button primary"
          href={puzzlesAddress(table, of.seat)}
          onClick={instead(onPuzzles && (() => onPuzzles(of.seat)))}
        >
          {solve(of.mistakes.length)}
        </a>
      )}
      {of.mistakes.map((mistake) => (
        <a
          key={mistake.step}
          href={replayAddress(table, stepBefore(mistake), true)}
          onClick={instead(onStep && (() => onStep(stepBefore(mistake))))}
        >
          <Remark mistake={mistake} />
          <Icon name="arrow" />
        </a>
      ))}
    </section>
  );
}

/** Each player's costliest decisions, or how far the coach has got. */
export function ReviewDialog({ table, state, retry, onClose, onStep, onPuzzles, children }: Props) {
  const words = useCoachWords();
  const { review, problem, progress } = state;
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
