import { useState } from "preact/hooks";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { Icon } from "../art/Icon";
import { useCoachWords } from "../i18n/coach";
import css from "./coach.module.css";
import { useReview } from "./reviewing";

/** Beside a finished table's scores. */
export function ReviewButton({ table }: { table: string }) {
  const words = useCoachWords();
  const [open, setOpen] = useState(false);
  const [asked, setAsked] = useState(false);
  const [state, retry] = useReview(table, asked);
  const { value: loaded, problem } = useLoaded("review", () => import("./ReviewDialog"));
  const show = () => {
    setAsked(true);
    setOpen(true);
  };
  return (
    <>
      <button type="button" class={`button ${css.reviewButton}`} aria-haspopup="dialog" onClick={show}>
        <Icon name="lamp" />
        {words.title}
      </button>
      {open && <FormProblem problem={problem} />}
      {open && loaded && <loaded.ReviewDialog {...{ table, state, retry }} onClose={() => setOpen(false)} />}
    </>
  );
}
