import type { FaultInfo } from "../../generated/topthat";
import { dropOf, type Piece } from "../pieces";
import { Badge, DEMAND_BOX, DemandArt } from "./DemandArt";
import type { GlyphName } from "./Glyph";
import { Portrait } from "./PieceArt";
import css from "./pieces.module.css";

type Kind = FaultInfo["kind"];

const BADGES: Record<Kind, GlyphName> = {
  topples: "cross",
  missing: "plus",
  should_be_left_out: "cross",
  should_be_hidden: "eyeShut",
  should_be_visible: "eye",
  should_be_full: "into",
  should_be_empty: "outOf",
};

/** What a piece should have been, in the card's own signs. The first of its faults gives the badge. */
export function FaultArt({ piece, kinds }: { piece: Piece; kinds: Kind[] }) {
  const [first = "missing"] = kinds;
  if (first === "topples") {
    return (
      <svg class={css.demandArt} data-part="demand-art" viewBox={DEMAND_BOX} aria-hidden="true">
        <g transform="translate(-8 16) scale(0.75)">
          <Portrait {...dropOf("rabbit")} />
        </g>
        <g transform="translate(2 -20) rotate(30) scale(0.65)">
          <Portrait {...dropOf(piece)} />
        </g>
        <Badge glyph={BADGES[first]} />
      </svg>
    );
  }
  return (
    <DemandArt
      piece={piece}
      grey={kinds.includes("should_be_hidden")}
      starred={kinds.includes("should_be_full") || kinds.includes("should_be_empty")}
      badge={BADGES[first]}
    />
  );
}
