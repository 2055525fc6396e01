import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Outcome } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { WithFaces } from "../../play/Person";
import { Prompt } from "../ask/Prompt";
import { ReviewButton } from "../coach/ReviewButton";
import { useScoreWords } from "../i18n/score";
import { replayAddress } from "../replayAddress";
import { Summary, verdict } from "../score/Summary";
import css from "../score/score.module.css";
import type { PublicEvent } from "../story/story";
import { useWording } from "../wording";

interface Props {
  outcome: Outcome;
  story: PublicEvent[];
  /** The id of the table that keeps the record. */
  table?: string;
  after: ComponentChildren;
  /** What follows the scores. */
  children?: ComponentChildren;
}

/** The final scores, over a board that can still be looked at. */
export function Result({ outcome, story, table, after, children }: Props) {
  const wording = useWording();
  const { replay } = useScoreWords();
  const [open, setOpen] = useState(true);
  const title = verdict(wording, outcome);
  const toReplay = table && (
    <a class="button" href={replayAddress(table)}>
      {replay}
    </a>
  );
  return (
    <Prompt sentence={title}>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {wording.words.showResult}
      </button>
      {open ? (
        <Dialog
          class={css.result}
          title={<WithFaces people={wording.people}>{title}</WithFaces>}
          onClose={() => setOpen(false)}
        >
          <Summary scores={outcome.scores} outcome={outcome} story={story} tool={toReplay} />
          {children}
          {table && <ReviewButton table={table} />}
          {after}
        </Dialog>
      ) : (
        after
      )}
    </Prompt>
  );
}
