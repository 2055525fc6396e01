import { useId } from "preact/hooks";
import { type Demand, dropOf } from "../pieces";
import { useStars } from "../stars";
import { GLYPHS, type GlyphName } from "./Glyph";
import { Portrait } from "./PieceArt";
import { star } from "./paths";
import css from "./pieces.module.css";

const STARS = star(-21, -30, 8) + star(0, -36, 9.5) + star(21, -30, 8);

export const DEMAND_BOX = "-34 -46 68 84";

export function Badge({ glyph }: { glyph: GlyphName }) {
  return (
    <g class={css.badge} data-part="badge" data-glyph={glyph} transform="translate(21 26) scale(0.68)">
      <circle r="16" />
      <path d={GLYPHS[glyph]} transform="translate(-12 -12)" />
    </g>
  );
}

/** A piece as a card shows it. Its badge repeats what the colour says, unless another one is given. */
export function DemandArt({ piece, grey, starred, badge }: Demand & { badge?: GlyphName }) {
  const hatch = useId();
  const stars = useStars();
  return (
    <svg
      class={css.demandArt}
      data-part="demand-art"
      viewBox={DEMAND_BOX}
      aria-hidden="true"
      style={{ "--hatch": `url(#${hatch})` }}
    >
      <pattern id={hatch} width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M0 0h4v4H0Z" fill="#d4d4d8" />
        <path d="M0 0h1.2v4H0Z" fill="#b0b0b7" />
      </pattern>
      <Portrait {...dropOf(piece, { hat: "up", cup: "up" })} grey={grey} />
      {starred && <path class={css.stars} data-mean={stars} d={STARS} />}
      <Badge glyph={badge ?? (grey ? "eyeShut" : "eye")} />
    </svg>
  );
}
