import type { Board } from "../../generated/huns";
import { Person } from "../../play/Person";
import { Icon } from "../art/Icon";
import { hasTurn } from "../model";
import { useWording } from "../wording";
import css from "./board.module.css";

/** Whether a seat is marked as the one to play. During set-up, that is the one that `acts`. */
export const isUp = (board: Board, seat: number, acts: boolean) => (board.round ? hasTurn(board, seat) : acts);

function LeadFlag() {
  const { words } = useWording();
  return (
    <span class={css.lead} data-part="lead" role="img" aria-label={words.leads} title={words.leads}>
      <Icon name="lead" />
    </span>
  );
}

/** A seat's name, with a flag if it leads the round. */
export function Banner({ board, seat }: { board: Board; seat: number }) {
  const { words, people } = useWording();
  return (
    <span class={css.banner} data-part="banner">
      <Person who={people[seat]} />
      {board.first === seat && <LeadFlag />}
      {hasTurn(board, seat) && <span class="visually-hidden">, {words.playing}</span>}
    </span>
  );
}
