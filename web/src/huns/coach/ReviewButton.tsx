import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useCoachWords } from "../i18n/coach";
import css from "./coach.module.css";
import { ReviewDialog } from "./ReviewDialog";
import { useReview } from "./reviewing";

/** Beside a finished table's scores. */
export function ReviewButton({ table }: { table: string }) {
  const words = useCoachWords();
  const [open, setOpen] = useState(false);
  const [asked, setAsked] = useState(false);
  const [state, retry] = useReview(table, asked);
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
      {open && <ReviewDialog {...{ table, state, retry }} onClose={() => setOpen(false)} />}
    </>
  );
}
