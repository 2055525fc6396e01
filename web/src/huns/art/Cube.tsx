import type { Colour } from "../model";
import css from "./art.module.css";

/** Each colour's own shape, centred in a 20 × 20 box, so that no one needs to tell hues apart. */
const GLYPHS: Record<Colour | "any", string> = {
  blue: "M10 4c2.4 3 4.3 5.2 4.3 7.4a4.3 4.3 0 0 1-8.6 0C5.7 9.2 7.6 7 10 4z",
  red: "M10 4.4 15.6 14.6H4.4z",
  green: "M8.2 4.6h3.6v3.6h3.6v3.6h-3.6v3.6H8.2v-3.6H4.6V8.2h3.6z",
  black: "M11.3 4.6a5.5 5.5 0 1 0 4 7.3 4.6 4.6 0 0 1-4-7.3z",
  yellow: "M10 3.8 15 10l-5 6.2L5 10z",
  any: "M10 3.8l1.7 4.2 4.4.3-3.4 2.9 1.1 4.4L10 13.2l-3.8 2.4 1.1-4.4L3.9 8.3 8.3 8z",
};

export function GlyphShape({ colour }: { colour: Colour | "any" }) {
  return <path class={css.glyph} data-part="glyph" d={GLYPHS[colour]} />;
}

interface CubeProps {
  colour: Colour | "any";
  /** A free slot that waits for such a cube. */
  empty?: boolean;
}

/** A cube or a slot, to place inside a larger drawing. */
export function CubeShape({ colour, empty }: CubeProps) {
  return (
    <g class={empty ? css.slot : css.solid} data-hue={colour}>
      <rect class={css.cubeSide} x="0.8" y="0.8" width="18.4" height="18.4" rx="3.6" />
      {!empty && <rect class={css.cubeTop} x="1.6" y="1.4" width="16.8" height="15.2" rx="3" />}
      {!(empty && colour === "any") && (
        <g transform={empty ? "translate(2 2) scale(.8)" : "translate(.5 -.4) scale(.95)"}>
          <GlyphShape colour={colour} />
        </g>
      )}
    </g>
  );
}

export function Cube(props: CubeProps) {
  return (
    <svg class={css.cube} data-part="cube" viewBox="0 0 20 20" aria-hidden="true">
      <CubeShape {...props} />
    </svg>
  );
}
