import { useState } from "preact/hooks";
import type { Camp } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { Cube } from "../art/Cube";
import { Emblem } from "../art/Emblem";
import { SYMBOLS, tally, type WagonSymbol, worth } from "../model";
import { useWording } from "../wording";
import css from "./camp.module.css";

const sentTo = (camp: Camp, symbol: WagonSymbol) => camp.dispatched.filter((sent) => sent === symbol).length;

function StashInWords({ camp }: { camp: Camp }) {
  const wording = useWording();
  const { words } = wording;
  return (
    <div class={css.stashWords}>
      <p>{words.aboutStash(worth(camp.score, "wagons"))}</p>
      <ul>
        {SYMBOLS.map((symbol) => (
          <li key={symbol}>
            <span
              class={`${css.zone} ${css.zoneSymbol}`}
              data-emblem={symbol}
              role="img"
              aria-label={words.symbols[symbol]}
            >
              <Emblem symbol={symbol} />
            </span>
            <span>
              <b>{words.sent(sentTo(camp, symbol))}</b>
              {wording.counts(camp.stash[symbol])}
            </span>
          </li>
        ))}
      </ul>
      <p>{words.aboutSymbols}</p>
    </div>
  );
}

/** Four zones, each with the number of wagons dispatched to it and their cubes. A tap explains them. */
export function Stash({ camp, seat }: { camp: Camp; seat: number }) {
  const wording = useWording();
  const { words } = wording;
  const [open, setOpen] = useState(false);
  const title = words.stashOf(wording.player(seat));
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: its button's clicks bubble here */}
      <div class={css.stash} data-part="stash" onClick={() => setOpen(true)}>
        <h3>{words.stash}</h3>
        {SYMBOLS.map((symbol) => {
          const wagons = sentTo(camp, symbol);
          const label = words.zone(words.symbols[symbol], wagons, wording.counts(camp.stash[symbol]));
          return (
            <div
              key={symbol}
              class={css.zone}
              data-emblem={symbol}
              data-spot={`zone ${seat} ${symbol}`}
              data-empty={wagons === 0}
              role="img"
              aria-label={label}
            >
              <span class={css.zoneSymbol}>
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
        <button type="button" aria-label={title} aria-haspopup="dialog" />
      </div>
      {open && (
        <Dialog class={css.smallDialog} title={title} onClose={() => setOpen(false)}>
          <StashInWords camp={camp} />
        </Dialog>
      )}
    </>
  );
}
