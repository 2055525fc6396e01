import type { Board } from "../../generated/huns";
import { Person } from "../../play/Person";
import { Icon } from "../art/Icon";
import { hasTurn } from "../model";
import { useWording } from "../wording";
import css from "./board.module.css";

export function LeadFlag() {
  const { words } = useWording();
  return (
    <span class={css.lead} data-part="lead" role="img" aria-label={words.leads} title={words.leads}>
      <Icon name="lead" />
    </span>
  );
}

/** A seat's name, with a flag if it leads the round. */
export function Banner({ board, seat, flagless }: { board: Board; seat: number; flagless?: boolean }) {
  const { words, people } = useWording();
  return (
    <span class={css.banner} data-part="banner">
      {board.first === seat && !flagless && <LeadFlag />}
      <Person who={people[seat]} />
      {hasTurn(board, seat) && <span class="visually-hidden">, {words.playing}</span>}
    </span>
  );
}
