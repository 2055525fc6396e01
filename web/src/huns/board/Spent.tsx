import { useState } from "preact/hooks";
import type { CampCard } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { CardBack } from "../card/CardBack";
import { useWording } from "../wording";
import { CloseUp } from "./CloseUp";
import css from "./camp.module.css";

export const isSpentCard = ({ status }: CampCard) => ["used", "fled", "lifted", "discarded"].includes(status);

/** The pile of a camp's cards that no longer act. A tap spreads them out. */
export function Spent({ cards }: { cards: CampCard[] }) {
  const title = useWording().words.spent(cards.length);
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={css.spent}
        data-part="spent"
        aria-haspopup="dialog"
        aria-label={title}
        title={title}
        onClick={() => setOpen(true)}
      >
        <span>
          {cards.slice(-3).map(({ id, deck }) => (
            <CardBack key={id} deck={deck} />
          ))}
        </span>
        {cards.length}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div class={css.unfolded}>
            {cards.map((placed) => (
              <CloseUp key={placed.id} placed={placed} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
