import type { SeatReview } from "../../generated/huns";
import { Dialog } from "../../shell/Dialog";
import { Name } from "../../shell/Name";
import { FormProblem } from "../../shell/Notices";
import { Icon } from "../art/Icon";
import { replayAddress } from "../replay/address";
import { useWording } from "../wording";
import { Remark, stepBefore } from "./Remark";
import type { Reviewing } from "./reviewing";
import { useCoachWords } from "./words";

interface Props {
  table: string;
  state: Reviewing;
  retry(): void;
  onClose(): void;
  /** Given in the replay, which then moves to a mistake without loading again. */
  onStep?(step: number): void;
}

function Player({ of, table, onStep }: { of: SeatReview } & Pick<Props, "table" | "onStep">) {
  const words = useCoachWords();
  const { names } = useWording();
  return (
    <section>
      <h3>
        <Name>{names[of.seat]}</Name>
      </h3>
      <p>{words.found(of.mistakes.length, of.decisions)}</p>
      {of.mistakes.map((mistake) => (
        <a
          key={mistake.step}
          href={replayAddress(table, stepBefore(mistake), true)}
          onClick={(click) => {
            if (!onStep) return;
            click.preventDefault();
            click.stopPropagation();
            onStep(stepBefore(mistake));
          }}
        >
          <Remark mistake={mistake} />
          <Icon name="arrow" />
        </a>
      ))}
    </section>
  );
}

/** Each player's costliest decisions, or how far the coach has got. */
export function ReviewDialog({ table, state, retry, onClose, onStep }: Props) {
  const words = useCoachWords();
  const { review, problem, ahead, progress } = state;
  const waiting = ahead ? words.queued(ahead) : words.running;
  return (
    <Dialog class="h-review" title={words.title} onClose={onClose}>
      <p role="status" class={review || problem ? "visually-hidden" : undefined}>
        {review ? words.ready : !problem && waiting}
      </p>
      {!review && !problem && <progress aria-label={words.progress} value={progress} />}
      <FormProblem problem={problem ?? undefined} />
      {problem && problem.code !== "unreviewable" && (
        <button type="button" class="button" onClick={retry}>
          {words.retry}
        </button>
      )}
      {review?.seats.map((seat) => (
        <Player key={seat.seat} of={seat} table={table} onStep={onStep} />
      ))}
      {!problem && <p class="h-review-method">{review?.seats.length === 0 ? words.nobody : words.method}</p>}
    </Dialog>
  );
}
