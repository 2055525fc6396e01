import type { FaultInfo } from "../../generated/topthat";
import { type Settled, top } from "../geometry";
import { PIECES, type Piece, SIZES } from "../pieces";
import { FaultArt } from "./FaultArt";
import { HEAP, hasToppled, piecesOf, upright, zoomOf } from "./scene";
import css from "./stack.module.css";

/** Half the width of a picture that has signs. */
export const MARKED_REACH = 88;
const SIGN = { width: 38, height: 44 };
/** The heights of the signs on one side, by their number. Fewer are drawn larger. */
const COLUMNS = [
  { scale: 1.2, heights: [-78] },
  { scale: 1.1, heights: [-88, -34] },
  { scale: 0.95, heights: [-94, -49, -4] },
];

/** What an arrow points at: a piece, or for one that is missing the top of the stack, or its place in the heap. */
function targetOf(settled: Settled, piece: Piece) {
  const zoom = zoomOf(settled);
  const resting = piecesOf(settled).find((each) => each.piece === piece);
  const isMissing = !resting;
  if (hasToppled(settled)) return { x: zoom * HEAP[piece].x, y: zoom * HEAP[piece].y - 4, radius: 0, isMissing };
  if (resting) return { x: 0, y: zoom * upright(resting).y, radius: (zoom * SIZES[piece].width) / 2 - 3, isMissing };
  return { x: 0, y: -zoom * Math.max(0, ...settled.standing.map(top)) - 9, radius: 8, isMissing };
}

type Target = ReturnType<typeof targetOf>;

/** Where the sign of rank `at` goes: in a row above a heap, or else left and right of the stack in turn. */
function placeOf(at: number, count: number, isHeap: boolean) {
  if (isHeap) {
    const step = Math.min(52, (2 * MARKED_REACH - 2) / count);
    return { x: (at - (count - 1) / 2) * step, y: -86, scale: (step - 3) / SIGN.width };
  }
  const isLeft = at % 2 === 0;
  const { scale = 1, heights = [] } = COLUMNS[Math.floor((count - (isLeft ? 1 : 2)) / 2)] ?? {};
  const x = MARKED_REACH - 2 - (scale * SIGN.width) / 2;
  return { x: isLeft ? -x : x, y: heights[Math.floor(at / 2)] ?? 0, scale };
}

function Arrow({ x, y, target }: { x: number; y: number; target: Target }) {
  const [across, down] = [target.x + Math.sign(x) * target.radius - x, target.y - y];
  const shaft = Math.hypot(across, down) - 9;
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  return <path class={css.arrow} d={`M0-1.6H${shaft}v-4l9 5.6-9 5.6v-4H0Z`} transform={`rotate(${angle})`} />;
}

/** A sign by the stack for each piece at fault, with an arrow to that piece. The judge has found the faults. */
export function Marks({ settled, faults }: { settled: Settled; faults: readonly FaultInfo[] }) {
  const marks = PIECES.map((piece) => ({
    piece,
    kinds: faults.filter((fault) => fault.piece === piece).map(({ kind }) => kind),
    target: targetOf(settled, piece),
  }))
    .filter(({ kinds }) => kinds.length > 0)
    .sort((a, b) => a.target.x - b.target.x || a.target.y - b.target.y);

  return marks.map(({ piece, kinds, target }, at) => {
    const { x, y, scale } = placeOf(at, marks.length, hasToppled(settled));
    const [width, height] = [scale * SIGN.width, scale * SIGN.height];
    return (
      <g key={piece} class={css.mark} data-mark={piece} data-kinds={kinds.join(" ")}>
        {target.isMissing && <circle class={css.gap} cx={target.x} cy={target.y} r="7" />}
        <g transform={`translate(${x} ${y})`}>
          <Arrow x={x} y={y} target={target} />
          <rect class={css.sign} x={-width / 2} y={-height / 2} width={width} height={height} rx="7" />
          <svg x={2 - width / 2} y={1 - height / 2} width={width - 4} height={height - 2} aria-hidden="true">
            <FaultArt piece={piece} kinds={kinds} />
          </svg>
        </g>
      </g>
    );
  });
}
