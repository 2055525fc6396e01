import type { Board } from "../../generated/huns";
import { Wagon } from "../art/Wagon";
import { emptySlots } from "../model";
import { useWording } from "../wording";
import css from "./board.module.css";

/** The face-up wagons and their pile. */
export function Display({ board }: { board: Board }) {
  const wording = useWording();
  const { words } = wording;
  return (
    <section class={css.display}>
      <h2>{words.display}</h2>
      {board.display.map((wagon, index) => (
        <div key={index} data-spot={`display ${index}`} role="img" aria-label={wording.wagon(wagon)}>
          <Wagon symbol={wagon.symbol} slots={emptySlots(wagon)} />
        </div>
      ))}
      <div class={css.pile} data-spot="display pile" role="img" aria-label={words.pile(board.pile)}>
        <Wagon symbol={null} slots={[]} />
        <b>{board.pile}</b>
      </div>
    </section>
  );
}
