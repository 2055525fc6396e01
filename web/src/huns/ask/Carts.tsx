import type { Camp } from "../../generated/huns";
import { Cart } from "../art/Wagon";
import { useWording } from "../wording";
import css from "./ask.module.css";

/** A camp's wagons in small. Pieces fly to them if they are given their `seat`. */
export function Carts({ camp, seat }: { camp: Camp; seat?: number }) {
  const wording = useWording();
  const spot = (name: string) => (seat === undefined ? undefined : name);
  return (
    <span class={css.carts} data-part="carts" data-spot={spot(`wagons ${seat}`)}>
      {camp.wagons.map((wagon, index) => (
        <span key={index} data-spot={spot(`wagon ${seat} ${index}`)} role="img" aria-label={wording.wagon(wagon)}>
          <Cart symbol={wagon.symbol} slots={wagon.layout} />
        </span>
      ))}
    </span>
  );
}
