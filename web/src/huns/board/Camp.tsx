import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { inColourOf } from "../../play/Person";
import { Cube } from "../art/Cube";
import askCss from "../ask/ask.module.css";
import { useWide } from "../media";
import { spread } from "../model";
import { Breakdown } from "../score/Breakdown";
import scoreCss from "../score/score.module.css";
import { useWording } from "../wording";
import { Banner, isUp } from "./Banner";
import { CampCards } from "./CampCards";
import { CampWagon } from "./CampWagon";
import css from "./camp.module.css";
import { isSpentCard, Spent } from "./Spent";
import { Stash } from "./Stash";

interface Props {
  board: Board;
  seat: number;
  small?: boolean;
  /** The seat holds the board's handful. */
  holder: boolean;
  lit: string[];
  note: string | undefined;
  /** A button beside the stash. */
  children?: ComponentChildren;
}

export function Camp({ board, seat, small, holder, lit, note, children }: Props) {
  const wording = useWording();
  const { words } = wording;
  const wide = useWide();
  const [explaining, setExplaining] = useState(false);
  const camp = board.seats[seat];
  if (!camp) return null;
  const hand = holder ? spread(board.holding) : [];
  const spent = camp.cards.filter((card) => isSpentCard(card) && !lit.includes(card.id));
  const working = camp.cards.filter((card) => !spent.includes(card));
  const title = words.scoreOf(wording.player(seat));
  const remark = camp.resigned ? words.resigned : note;
  return (
    <section
      class={css.camp}
      style={{ ...inColourOf(wording.people[seat]), "--cards": working.length }}
      data-seat={seat}
      data-camp={wide ? seat : undefined}
      data-small={small}
      data-active={isUp(board, seat, holder)}
      data-acting={holder && !board.over}
    >
      <header>
        <h2 data-spot={`seat ${seat}`}>
          <Banner board={board} seat={seat} />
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
          <span key={camp.score.total}>{(wide && !small ? words.points : words.pts)(camp.score.total)}</span>
        </button>
      </header>
      <div class={css.wagons} data-spot={`wagons ${seat}`}>
        {camp.wagons.map((wagon, index) => (
          <CampWagon key={index} {...{ wagon, seat, index }} />
        ))}
      </div>
      <div class={css.store}>
        <Stash camp={camp} seat={seat} />
        {children}
      </div>
      <CampCards camp={camp} cards={working} lit={lit} />
      {spent.length > 0 && <Spent cards={spent} />}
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
