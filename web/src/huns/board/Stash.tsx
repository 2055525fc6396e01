import type { Camp } from "../../generated/huns";
import { Cube } from "../art/Cube";
import { Emblem } from "../art/Emblem";
import { SYMBOLS, tally } from "../model";
import { useTelling } from "../telling";

/** Four zones, each with the number of wagons dispatched to it and their cubes. */
export function Stash({ camp, seat }: { camp: Camp; seat: number }) {
  const telling = useTelling();
  const { words } = telling;
  return (
    <div class="h-stash">
      <h3>{words.stash}</h3>
      {SYMBOLS.map((symbol) => {
        const wagons = camp.dispatched.filter((sent) => sent === symbol).length;
        const label = words.zone(words.symbols[symbol], wagons, telling.counts(camp.stash[symbol]));
        return (
          <div
            key={symbol}
            class={`h-zone h-${symbol}`}
            data-spot={`zone ${seat} ${symbol}`}
            data-empty={wagons === 0}
            role="img"
            aria-label={label}
            title={label}
          >
            <span class="h-zone-symbol">
              <Emblem symbol={symbol} />
              {wagons > 0 && `×${wagons}`}
            </span>
            {tally(camp.stash[symbol]).map(([colour, count]) => (
              <span key={colour}>
                <Cube colour={colour} />
                {count}
              </span>
            ))}
          </div>
        );
      })}
    </div>
  );
}
