import { type Drop, FLOOR, SIZES } from "../pieces";
import { disc, edge, nearRim, silhouette, star, TILT, wall } from "./paths";

export const BRIM = 36;

export function Shading({ radius, low, high }: { radius: number; low: number; high: number }) {
  return (
    <>
      <path class="tt-shade" d={wall(radius, low, high, 0.35, 1)} />
      <path class="tt-shade" d={wall(radius, low, high, 0.7, 1)} />
      <path class="tt-shade" d={wall(radius, low, high, -1, -0.88)} />
      <path class="tt-gleam" d={wall(radius, low, high, -0.74, -0.22)} />
      <path class="tt-gleam" d={wall(radius, low, high, -0.62, -0.46)} />
    </>
  );
}

/** Bands and stars, placed from the mouth so that they turn over with the piece. */
function Trim({ piece, mouth }: Drop) {
  const { width, height } = SIZES[piece];
  const level = (depth: number) => (mouth === "down" ? depth : height - depth);
  const band = (from: number, to: number) => <path class="tt-trim" d={wall(width / 2, level(from), level(to))} />;
  const badge = (depth: number, size: number) => star(0, (width / 2) * TILT - level(depth), size);
  if (piece === "hat") {
    const start = mouth === "down" ? 0 : 3;
    return (
      <>
        {band(start, start + 12)}
        <path class="tt-gold" d={badge(start + 6, 4.6)} />
      </>
    );
  }
  if (piece === "cup") {
    return (
      <>
        {band(0, 5)}
        {band(8, 9.5)}
        <path class="tt-trim" d={wall(width / 2, level(height - 5), level(height - 4))} />
      </>
    );
  }
  return (
    <>
      {band(3, 5.5)}
      {band(height - 5.5, height - 3)}
      <path class="tt-trim" d="M0-20l3.6 5.8L0-8.4l-3.6-5.8ZM-8.5-19l2.2 4-2.2 4-2-4ZM8.5-19l2 4-2 4-2.2-4Z" />
    </>
  );
}

/** The far half of the hat, cup or tube: its rim and its lining. */
export function HollowBack({ piece, mouth }: Drop) {
  const { width, bore, height } = SIZES[piece];
  const floor = mouth === "up" ? FLOOR : 0;
  return (
    <>
      {piece === "hat" && mouth === "down" && <path class="tt-top tt-inked" d={disc(BRIM, 0)} />}
      <path class="tt-body tt-inked" d={silhouette(width / 2, 0, height)} />
      <path class="tt-top tt-inked" d={disc(piece === "hat" && mouth === "up" ? BRIM : width / 2, height)} />
      <path class="tt-lining" d={silhouette(bore / 2, floor, mouth === "down" ? height - FLOOR : height)} />
      <path class="tt-shade" d={disc(bore / 2, floor)} />
    </>
  );
}

/** The near half. In a cut-away its wall turns to glass and shows its thickness. */
export function HollowFront(drop: Drop) {
  const { piece, mouth } = drop;
  const { width, bore, height } = SIZES[piece];
  const [outer, inner] = [width / 2, bore / 2];
  const rim = piece === "hat" ? BRIM : outer;
  const brim = mouth === "up" ? height : 0;
  const sides = `M${-outer} 0V${-height}H${-inner}V0ZM${outer} 0V${-height}H${inner}V0Z`;
  return (
    <>
      <g class="tt-wall">
        <path class="tt-body" d={wall(outer, 0, height)} />
        <Trim {...drop} />
        <Shading radius={outer} low={0} high={height} />
      </g>
      <g class="tt-section">
        <path class="tt-body" d={sides} />
        {mouth && <path class="tt-body" d={mouth === "up" ? wall(outer, 0, 2) : wall(outer, height - 2, height)} />}
      </g>
      <path class="tt-line" d={wall(outer, 0, height)} />
      {mouth === "down" ? (
        <g class="tt-lid">
          <path class="tt-top tt-inked" d={disc(outer, height)} />
          <path class="tt-gleam" d={disc(outer - 5, height)} />
        </g>
      ) : (
        <>
          <path class="tt-top" d={nearRim(inner, rim, height)} />
          <path class="tt-line" d={edge(rim, height) + edge(inner, height)} />
        </>
      )}
      {piece === "hat" && <path class="tt-body tt-inked" d={wall(BRIM, brim - 1.8, brim)} />}
    </>
  );
}
