import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Outcome } from "../../generated/huns";
import { Dialog } from "../../shell/Dialog";
import { Prompt } from "../ask/Prompt";
import { useTelling } from "../telling";
import { Breakdown } from "./Breakdown";

/** The final scores, over a board that can still be looked at. */
export function Result({ outcome, after }: { outcome: Outcome; after: ComponentChildren }) {
  const telling = useTelling();
  const { words } = telling;
  const [open, setOpen] = useState(true);
  const { scores, winners, ending } = outcome;
  const title = winners.length ? words.wins(telling.players(winners), winners.length) : words.gameOver;
  const columns = scores
    .map((score, seat) => ({ seat, score, winner: winners.includes(seat) }))
    .sort((one, other) => Number(other.winner) - Number(one.winner) || other.score.total - one.score.total);
  return (
    <Prompt sentence={title}>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {words.showResult}
      </button>
      {open ? (
        <Dialog class="h-result" title={title} onClose={() => setOpen(false)}>
          <p class="h-lead-in">{words.labelled(words.gameOver, telling.ending(ending))}.</p>
          <Breakdown columns={columns} />
          {after}
        </Dialog>
      ) : (
        after
      )}
    </Prompt>
  );
}
