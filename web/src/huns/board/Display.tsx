import type { Board } from "../../generated/huns";
import { Wagon } from "../art/Wagon";
import { emptySlots } from "../model";
import { useWording } from "../wording";

/** The face-up wagons and their pile. */
export function Display({ board }: { board: Board }) {
  const wording = useWording();
  const { words } = wording;
  return (
    <section class="h-display">
      <h2>{words.display}</h2>
      {board.display.map((wagon, index) => (
        <div key={index} data-spot={`display ${index}`} role="img" aria-label={wording.wagon(wagon)}>
          <Wagon symbol={wagon.symbol} slots={emptySlots(wagon)} />
        </div>
      ))}
      <div class="h-pile" data-spot="display pile" role="img" aria-label={words.pile(board.pile)}>
        <Wagon symbol={null} slots={[]} />
        <b>{board.pile}</b>
      </div>
    </section>
  );
}
