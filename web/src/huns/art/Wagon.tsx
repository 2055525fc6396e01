import type { Colour, WagonSymbol } from "../model";
import css from "./art.module.css";
import { CubeShape } from "./Cube";
import { EmblemShape } from "./Emblem";

export interface Slot {
  colour: Colour | "any";
  cube: Colour | null;
}

function Wheel({ x }: { x: number }) {
  return (
    <g class={css.wheel} transform={`translate(${x} 68)`}>
      <path d="M-10 0h20M0-10v20M-7-7 7 7M7-7-7 7" />
      <circle r="10.5" />
      <circle class={css.hub} r="2.6" />
    </g>
  );
}

/** A row of slots, centred on `x` and `y`, that shrinks to stay within `width`. */
function Load({ slots, x, y, width }: { slots: Slot[]; x: number; y: number; width: number }) {
  const step = Math.min(22, width / Math.max(slots.length, 1));
  const size = step / 22;
  return slots.map((slot, index) => (
    <g
      key={`${index}${slot.cube}`}
      transform={`translate(${x + (index - slots.length / 2) * step + size} ${y - 10 * size}) scale(${size})`}
    >
      <CubeShape colour={slot.cube ?? slot.colour} empty={!slot.cube} />
    </g>
  ));
}

/** A wagon with its felt rolled up at the front, so that it takes one line. */
export function Cart({ symbol, slots }: { symbol: WagonSymbol; slots: Slot[] }) {
  return (
    <svg class={css.wagon} data-emblem={symbol} viewBox="0 0 138 32" aria-hidden="true">
      <path class={css.hub} d="M23 25a7 7 0 0 0 14 0zM105 25a7 7 0 0 0 14 0z" />
      <rect class={css.bed} x="1" y="1" width="136" height="26" rx="5" />
      <rect class={css.bedFloor} x="24" y="2.5" width="111.5" height="23" rx="4" />
      <rect class={css.felt} x="1" y="1" width="23" height="26" rx="5" />
      <g transform="translate(3 4.5) scale(.8)">
        <EmblemShape symbol={symbol} />
      </g>
      <Load slots={slots} x={80} y={14} width={110} />
    </svg>
  );
}

/** A covered wagon: its symbol on the felt, its slots along the bed. With no symbol it is the pile's unseen one. */
export function Wagon({ symbol, slots }: { symbol: WagonSymbol | null; slots: Slot[] }) {
  return (
    <svg class={css.wagon} data-part="wagon" data-emblem={symbol ?? "unseen"} viewBox="0 0 124 81" aria-hidden="true">
      <Wheel x={30} />
      <Wheel x={94} />
      <path class={css.felt} d="M11 35C9 20 11 8 16 2q46 5 92 0c5 6 7 18 5 33z" />
      <path class={css.feltTrim} d="M31 5q-4 14-2 29M93 5q4 14 2 29" />
      <path class={css.feltHorns} d="M43 27V17c0-6-8-6-8-1 0 3 4 3 4 1M81 27V17c0-6 8-6 8-1 0 3-4 3-4 1" />
      {symbol ? (
        <g transform="translate(49.5 7) scale(1.04)">
          <EmblemShape symbol={symbol} />
        </g>
      ) : (
        <path class={css.feltHorns} stroke-width="3" d="M56 15c0-7 12-7 12 0 0 4-6 4-6 9M62 29v.1" />
      )}
      <rect class={css.bed} x="1.5" y="34" width="121" height="29" rx="5" />
      {symbol && <rect class={css.bedFloor} x="5" y="36.5" width="114" height="24" rx="4" />}
      <Load slots={slots} x={62} y={48.5} width={110} />
    </svg>
  );
}
