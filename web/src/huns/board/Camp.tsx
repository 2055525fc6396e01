import { useState } from "preact/hooks";
import type { Board } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { Cube } from "../art/Cube";
import askCss from "../ask/ask.module.css";
import { useWide } from "../media";
import { hasTurn, spread } from "../model";
import { Breakdown } from "../score/Breakdown";
import scoreCss from "../score/score.module.css";
import { useWording } from "../wording";
import { Banner } from "./Banner";
import { CampCards } from "./CampCards";
import { CampWagon } from "./CampWagon";
import css from "./camp.module.css";
import { Stash } from "./Stash";

interface Props {
  board: Board;
  seat: number;
  small?: boolean;
  /** The seat holds the board's handful. */
  holder: boolean;
  lit: string[];
  note: string | undefined;
}

export function Camp({ board, seat, small, holder, lit, note }: Props) {
  const wording = useWording();
  const { words } = wording;
  const wide = useWide();
  const [explaining, setExplaining] = useState(false);
  const camp = board.seats[seat];
  if (!camp) return null;
  const hand = holder ? spread(board.holding) : [];
  const title = words.scoreOf(wording.player(seat));
  const remark = camp.resigned ? words.resigned : note;
  return (
    <section class={css.camp} data-seat={seat} data-small={small} data-active={hasTurn(board, seat)}>
      <header>
        <h2 data-spot={`seat ${seat}`}>
          <Banner board={board} seat={seat} flagless={!wide} />
          {remark && <small>{remark}</small>}
        </h2>
        <div class={css.hand} data-spot={`hand ${seat}`}>
          {hand.length > 0 && (
            <span role="img" aria-label={words.labelled(words.hand, wording.counts(board.holding))}>
              {hand.map((colour, index) => (
                <Cube key={index} colour={colour} />
              ))}
            </span>
          )}
        </div>
        <button
          type="button"
          class={css.score}
          title={title}
          aria-haspopup="dialog"
          onClick={() => setExplaining(true)}
        >
          <span key={camp.score.total}>{(wide ? words.points : words.pts)(camp.score.total)}</span>
        </button>
      </header>
      <div class={css.wagons} data-spot={`wagons ${seat}`}>
        {camp.wagons.map((wagon, index) => (
          <CampWagon key={index} {...{ wagon, seat, index }} />
        ))}
      </div>
      <Stash camp={camp} seat={seat} />
      <CampCards camp={camp} lit={lit} />
      {explaining && (
        <Dialog class={css.smallDialog} title={title} onClose={() => setExplaining(false)}>
          {!board.over && <p class={scoreCss.leadIn}>{words.ifEndedNow}</p>}
          <Breakdown columns={[{ seat, score: camp.score }]} />
          {!board.over && (
            <p class={askCss.hint} data-part="hint">
              {words.howItEnds}
            </p>
          )}
        </Dialog>
      )}
    </section>
  );
}
