import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Remark, stepBefore } from "./Remark";
import { ReviewDialog } from "./ReviewDialog";
import { useReview } from "./reviewing";
import { useCoachWords } from "./words";

/** A table whose replay can be reviewed. A record's file cannot. */
export interface Coached {
  table: string;
  /** The reader came from the review, or has opened it. */
  asked: boolean;
  ask(): void;
}

/** What the coach adds to a replay at this step: its button, and on a mistake the remark and whose it is. */
export function useReplayCoach(coached: Coached | undefined, step: number, onStep: (step: number) => void) {
  const words = useCoachWords();
  const [open, setOpen] = useState(false);
  const [state, retry] = useReview(coached?.table, coached?.asked ?? false);
  const mistake = state.review?.seats.flatMap(({ mistakes }) => mistakes).find((each) => stepBefore(each) === step);
  const show = () => {
    coached?.ask();
    setOpen(true);
  };
  const visit = (chosen: number) => {
    setOpen(false);
    onStep(chosen);
  };
  return {
    seat: mistake?.question.seat,
    remark: mistake && <Remark mistake={mistake} signed />,
    button: coached && (
      <button type="button" class="button quiet icon" aria-haspopup="dialog" onClick={show}>
        <Icon name="lamp" />
        <small>{words.coach}</small>
      </button>
    ),
    dialog: coached && open && (
      <ReviewDialog {...{ state, retry }} table={coached.table} onClose={() => setOpen(false)} onStep={visit} />
    ),
  };
}
