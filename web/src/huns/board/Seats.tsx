import type { Board } from "../../generated/huns";
import { inColourOf } from "../../play/Person";
import { Icon } from "../art/Icon";
import { Carts } from "../ask/Carts";
import { cursesOf } from "../model";
import { useWording } from "../wording";
import { Banner, isUp } from "./Banner";
import css from "./board.module.css";

interface Props {
  board: Board;
  actor: number;
  /** The seat whose camp is open. */
  shown: number;
  visit(seat: number): void;
}

/** On a narrow screen, every player's score, curses and wagons. A tap opens their camp. */
export function Seats({ board, actor, shown, visit }: Props) {
  const wording = useWording();
  const { words, people } = wording;
  return (
    <nav class={css.seats} aria-label={words.players}>
      {board.seats.map((camp, seat) => {
        const curses = cursesOf(camp);
        const cursed = words.labelled(words.decks.black, wording.cards(curses));
        return (
          <button
            key={seat}
            type="button"
            style={inColourOf(people[seat])}
            data-camp={seat}
            data-spot={seat === shown ? undefined : `seat ${seat}`}
            data-active={isUp(board, seat, seat === actor)}
            aria-pressed={seat === shown}
            onClick={() => visit(seat)}
          >
            <Banner board={board} seat={seat} />
            <b>{camp.resigned ? words.resigned : words.pts(camp.score.total)}</b>
            {curses.length > 0 && (
              <span class={css.curses} data-hue="black" role="img" aria-label={cursed} title={cursed}>
                <Icon name="curse" />
                {curses.length}
              </span>
            )}
            <Carts camp={camp} seat={seat === shown ? undefined : seat} />
          </button>
        );
      })}
    </nav>
  );
}
