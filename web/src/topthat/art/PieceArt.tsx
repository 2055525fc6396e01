import { type Drop, SIZES } from "../pieces";
import { HollowBack, HollowFront, Shading } from "./Hollow";
import { disc, star, TILT, wall } from "./paths";
import css from "./pieces.module.css";

const MILLING = [-0.9, -0.76, -0.58, -0.36, -0.12, 0.12, 0.36, 0.58, 0.76, 0.9];

function Coin() {
  const { width, height } = SIZES.coin;
  const radius = width / 2;
  return (
    <>
      <path class={css.body} d={wall(radius, 0, height)} />
      <path class={css.shade} d={MILLING.map((at) => wall(radius, 0, height, at - 0.03, at + 0.03)).join("")} />
      <Shading radius={radius} low={0} high={height} />
      <path class={css.line} d={wall(radius, 0, height)} />
      <path class={`${css.top} ${css.inked}`} d={disc(radius, height)} />
      <path class={css.body} d={disc(radius - 3, height)} />
      <path class={css.trim} d={star(0, 0, 10)} transform={`translate(0 ${-height}) scale(1 ${TILT})`} />
    </>
  );
}

function Ear() {
  return (
    <>
      <path class={`${css.body} ${css.inked}`} d="M.8-18C0-24 1.4-30 4.2-30S7.6-24 5.4-17Z" />
      <path class={css.trim} d="M2.4-20C2-24 2.8-28 4.1-28S5.7-24 4.4-19.6Z" />
    </>
  );
}

function Rabbit() {
  return (
    <>
      <Ear />
      <g transform="scale(-1 1)">
        <Ear />
      </g>
      <path class={`${css.body} ${css.inked}`} d="M-4.5-11C-9-8-9.6-1-7 .4H7C9.6-1 9-8 4.5-11Z" />
      <path class={css.shade} d="M4.5-11C9-8 9.6-1 7 .4H3.5C6.5-2 6.5-6 3-9Z" />
      <path class={css.line} d="M-3.6-5.4q.8 2.4 2.6 1.2M3.6-5.4q-.8 2.4-2.6 1.2" />
      <ellipse class={`${css.body} ${css.inked}`} cx="-5" cy="0" rx="3.8" ry="1.9" />
      <ellipse class={`${css.body} ${css.inked}`} cx="5" cy="0" rx="3.8" ry="1.9" />
      <path
        class={`${css.body} ${css.inked}`}
        d="M0-21C5-21 7.8-16.5 7.8-13.4S4-8.4 0-8.4-7.8-10.3-7.8-13.4-5-21 0-21Z"
      />
      <path class={css.bow} d="M0-7.8l-3.6-1.7v3.4ZM0-7.8l3.6-1.7v3.4Z" />
      <g class={css.eyes}>
        <ellipse cx="-3" cy="-15.4" rx="1" ry="1.4" />
        <ellipse cx="3" cy="-15.4" rx="1" ry="1.4" />
      </g>
      <circle class={css.trim} cx="-5.2" cy="-12.6" r="1.3" />
      <circle class={css.trim} cx="5.2" cy="-12.6" r="1.3" />
      <path class={css.line} d="M-.7-13.5h1.4L0-12.7ZM-1.8-11.8Q-.4-10.8 0-12.7.4-10.8 1.8-11.8" />
    </>
  );
}

/** One half of a piece, standing on the origin. Solid pieces have only a front. */
export function PieceSide({ side, ...drop }: Drop & { side: "back" | "front" }) {
  const { piece } = drop;
  if (SIZES[piece].bore > 0) return side === "back" ? <HollowBack {...drop} /> : <HollowFront {...drop} />;
  if (side === "back") return null;
  return piece === "coin" ? <Coin /> : <Rabbit />;
}

const PORTRAIT_SCALE = { hat: 0.8, cup: 1.05, tube: 1.1, coin: 1.5, rabbit: 1.7 };

/** A whole piece centred on the origin, in about 60 units: small pieces are enlarged to stay legible. */
export function Portrait({ piece, mouth, grey = false }: Drop & { grey?: boolean }) {
  return (
    <g
      class={css.art}
      data-paint={grey ? "grey" : piece}
      transform={`scale(${PORTRAIT_SCALE[piece]}) translate(0 ${SIZES[piece].height / 2})`}
    >
      <PieceSide piece={piece} mouth={mouth} side="back" />
      <PieceSide piece={piece} mouth={mouth} side="front" />
    </g>
  );
}

export function PieceIcon(drop: Drop) {
  return (
    <svg class={css.icon} data-part="piece-icon" viewBox="-32 -32 64 64" aria-hidden="true">
      <Portrait {...drop} />
    </svg>
  );
}
