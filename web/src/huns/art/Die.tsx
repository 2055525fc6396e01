import type { Colour } from "../model";
import css from "./art.module.css";
import { GlyphShape } from "./Cube";

const PIPS: Record<number, [number, number][]> = {
  1: [[24, 22]],
  2: [
    [15.5, 29.5],
    [32.5, 14.5],
  ],
  3: [
    [12.5, 32],
    [24, 22],
    [35.5, 12],
  ],
};

/** A die whose pips are its colour's shape. */
export function Die({ colour, value }: { colour: Colour | "any"; value: number }) {
  const scale = value === 1 ? 1.8 : value === 2 ? 1.35 : 1.15;
  return (
    <svg class={`${css.die} ${css.solid}`} data-part="die" data-hue={colour} viewBox="0 0 48 48" aria-hidden="true">
      <rect class={css.cubeSide} x="1" y="1" width="46" height="46" rx="11" />
      <rect class={css.cubeTop} x="2" y="2" width="44" height="40" rx="10" />
      <path class={css.shine} d="M6 14q1-8 9-8.5" />
      {PIPS[value]?.map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale}) translate(-10 -10)`}>
          {colour === "any" ? (
            <circle class={css.glyph} data-part="glyph" cx="10" cy="10" r="4" />
          ) : (
            <GlyphShape colour={colour} />
          )}
        </g>
      ))}
    </svg>
  );
}
