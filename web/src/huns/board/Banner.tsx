import type { Board } from "../../generated/huns";
import { Name } from "../../shell/Name";
import { Icon } from "../art/Icon";
import { hasTurn } from "../model";
import { useTelling } from "../telling";

/** A seat's name, with a flag if it leads the round. */
export function Banner({ board, seat }: { board: Board; seat: number }) {
  const { words, names } = useTelling();
  return (
    <span class="h-banner">
      {board.first === seat && (
        <span role="img" aria-label={words.leads} title={words.leads}>
          <Icon name="lead" />
        </span>
      )}
      <Name>{names[seat]}</Name>
      {hasTurn(board, seat) && <span class="visually-hidden">, {words.playing}</span>}
    </span>
  );
}
