import type { FaultInfo } from "../generated/topthat";
import { DemandArt } from "./art/DemandArt";
import { Portrait } from "./art/PieceArt";
import piecesCss from "./art/pieces.module.css";
import css from "./faults.module.css";
import { useTopThatWords } from "./i18n/table";
import { dropOf } from "./pieces";

const BADGES = {
  missing: "plus",
  should_be_left_out: "cross",
  should_be_full: "plus",
  should_be_empty: "takeBack",
} as const;

/** What the piece should have been, in the card's own signs. */
function FaultArt({ kind, piece }: FaultInfo) {
  if (kind === "topples") {
    return (
      <svg class={piecesCss.demandArt} data-part="demand-art" viewBox="-34 -46 68 84" aria-hidden="true">
        <g transform="translate(-8 16) scale(0.75)">
          <Portrait {...dropOf("rabbit")} />
        </g>
        <g transform="translate(9 -20) rotate(35) scale(0.65)">
          <Portrait {...dropOf(piece)} />
        </g>
      </svg>
    );
  }
  const badge = kind === "should_be_hidden" || kind === "should_be_visible" ? undefined : BADGES[kind];
  return (
    <DemandArt
      piece={piece}
      grey={kind === "should_be_hidden"}
      starred={kind === "should_be_full" || kind === "should_be_empty"}
      badge={badge}
    />
  );
}

export function Faults({ faults }: { faults: FaultInfo[] }) {
  const words = useTopThatWords();
  return (
    <ul class={css.faults} data-part="faults" data-many={faults.length > 3}>
      {faults.map((fault) => (
        <li key={`${fault.kind} ${fault.piece}`} data-fault={fault.kind}>
          <FaultArt {...fault} />
          {words.faults[fault.kind](fault.piece)}
        </li>
      ))}
    </ul>
  );
}
