import { useState } from "preact/hooks";
import type { Curve, Line } from "../../generated/huns";
import { Icon } from "../art/Icon";
import { Praise, Remark, stepBefore } from "../coach/Remark";
import { ReviewDialog } from "../coach/ReviewDialog";
import { useReview } from "../coach/reviewing";
import { useCoachWords } from "../i18n/coach";
import { TurningPoints } from "./Chances";

export interface Coached {
  /** None for a record's file. */
  table?: string;
  /** The reader came from the review, or has opened it. */
  asked: boolean;
  ask(): void;
  /** The seat whose mistakes are being solved as puzzles. */
  puzzles?: number;
  setPuzzles(seat: number | undefined): void;
}

interface Replayed {
  line: Line;
  curve: Curve | undefined;
  step: number;
  onStep(step: number): void;
}

/** What the coach adds to a replay at this step: its button, and on a mistake the remark and whose it is. */
export function useReplayCoach(coached: Coached, { line, curve, step, onStep }: Replayed) {
  const words = useCoachWords();
  const [open, setOpen] = useState(false);
  const [state, retry] = useReview(coached.table ?? line, coached.asked);
  const mistakes = state.review?.seats.flatMap((each) => each.mistakes) ?? [];
  const mistake = mistakes.find((each) => stepBefore(each) === step);
  const good = state.review?.seats.map((each) => each.good_move).find((each) => each && stepBefore(each) === step);
  const show = () => {
    coached.ask();
    setOpen(true);
  };
  const visit = (chosen: number) => {
    setOpen(false);
    onStep(chosen);
  };
  const solve = (seat: number) => {
    setOpen(false);
    coached.setPuzzles(seat);
  };
  return {
    seat: (mistake ?? good)?.question.seat,
    remark: mistake ? <Remark mistake={mistake} signed /> : good && <Praise move={good} signed />,
    puzzles: mistakes.filter(({ question }) => question.seat === coached.puzzles),
    button: (
      <button type="button" class="button quiet icon" aria-haspopup="dialog" onClick={show}>
        <Icon name="lamp" />
        <small>{words.coach}</small>
      </button>
    ),
    dialog: open && (
      <ReviewDialog
        {...{ state, retry }}
        table={coached.table}
        onClose={() => setOpen(false)}
        onStep={visit}
        onPuzzles={solve}
      >
        {curve && <TurningPoints curve={curve} onStep={visit} />}
      </ReviewDialog>
    ),
  };
}
