import { type Drop, FLOOR, SIZES } from "../pieces";
import { disc, edge, nearRim, type Radius, silhouette, wall } from "./paths";
import css from "./pieces.module.css";

const BRIM = 36;
/** How much the cup's radius shrinks towards its floor. Like the brim it is only drawn: it tells cup from tube. */
const TAPER = 5;

/** A hollow piece's radii by height, and the height at a depth from its mouth. */
function profile({ piece, mouth }: Drop) {
  const { width, bore, height } = SIZES[piece];
  const level = (depth: number) => (mouth === "down" ? depth : height - depth);
  const narrowing = (at: number) => (piece === "cup" ? (TAPER * level(at)) / height : 0);
  return {
    height,
    level,
    outer: (at: number) => width / 2 - narrowing(at),
    inner: (at: number) => bore / 2 - narrowing(at) * 0.7,
  };
}

export function Shading({ radius, low, high }: { radius: Radius; low: number; high: number }) {
  return (
    <>
      <path class={css.shade} d={wall(radius, low, high, 0.35, 1)} />
      <path class={css.shade} d={wall(radius, low, high, 0.7, 1)} />
      <path class={css.shade} d={wall(radius, low, high, -1, -0.88)} />
      <path class={css.gleam} d={wall(radius, low, high, -0.74, -0.22)} />
      <path class={css.gleam} d={wall(radius, low, high, -0.62, -0.46)} />
    </>
  );
}

/** Placed from the mouth, so that it turns over with the piece. No stars: on a card they mean "full". */
function Trim(drop: Drop) {
  const { height, level, outer } = profile(drop);
  const band = (from: number, to: number) => <path class={css.trim} d={wall(outer, level(from), level(to))} />;
  if (drop.piece === "hat") {
    const start = drop.mouth === "down" ? 0 : 3;
    return (
      <>
        {band(start, start + 12)}
        <path class={css.buckle} d={wall(outer, level(start + 2.5), level(start + 9.5), -0.17, 0.17)} />
      </>
    );
  }
  if (drop.piece === "cup") {
    return (
      <>
        {band(0, 5)}
        {band(8, 9.5)}
      </>
    );
  }
  return (
    <>
      {band(3, 5.5)}
      {band(height - 5.5, height - 3)}
      <path class={css.trim} d="M0-20l3.6 5.8L0-8.4l-3.6-5.8ZM-8.5-19l2.2 4-2.2 4-2-4ZM8.5-19l2 4-2 4-2.2-4Z" />
    </>
  );
}

/** The far half of the hat, cup or tube: its rim and its lining. */
export function HollowBack(drop: Drop) {
  const { piece, mouth } = drop;
  const { height, outer, inner } = profile(drop);
  const floor = mouth === "up" ? FLOOR : 0;
  return (
    <>
      {piece === "hat" && mouth === "down" && <path class={`${css.top} ${css.inked}`} d={disc(BRIM, 0)} />}
      <path class={`${css.body} ${css.inked}`} d={silhouette(outer, 0, height)} />
      <path
        class={`${css.top} ${css.inked}`}
        d={disc(piece === "hat" && mouth === "up" ? BRIM : outer(height), height)}
      />
      <path class={css.lining} d={silhouette(inner, floor, mouth === "down" ? height - FLOOR : height)} />
      <path class={css.shade} d={disc(inner(floor), floor)} />
    </>
  );
}

/** The near half. In a cut-away its wall turns to glass and shows its thickness. */
export function HollowFront(drop: Drop) {
  const { piece, mouth } = drop;
  const { height, level, outer, inner } = profile(drop);
  const rim = piece === "hat" ? BRIM : outer(height);
  const side = (way: number) =>
    `M${way * outer(0)} 0L${way * outer(height)} ${-height}H${way * inner(height)}L${way * inner(0)} 0Z`;
  return (
    <>
      <g class={css.wall} data-part="wall">
        <path class={css.body} d={wall(outer, 0, height)} />
        <Trim {...drop} />
        <Shading radius={outer} low={0} high={height} />
      </g>
      <g class={css.section} data-part="section">
        <path class={css.body} d={side(-1) + side(1)} />
        {mouth && <path class={css.body} d={wall(outer, level(height), level(height - 2))} />}
      </g>
      <path class={css.line} d={wall(outer, 0, height)} />
      {mouth === "down" ? (
        <path class={`${css.top} ${css.inked}`} d={disc(outer(height), height)} />
      ) : (
        <>
          <path class={css.top} d={nearRim(inner(height), rim, height)} />
          <path class={css.line} d={edge(rim, height) + edge(inner(height), height)} />
        </>
      )}
      {piece === "hat" && <path class={`${css.body} ${css.inked}`} d={wall(BRIM, level(0) - 1.8, level(0))} />}
    </>
  );
}
