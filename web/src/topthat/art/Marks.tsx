import type { FaultInfo } from "../../generated/topthat";
import { type Settled, top } from "../geometry";
import { PIECES, type Piece, SIZES } from "../pieces";
import { FaultArt } from "./FaultArt";
import { FRAMED, hasToppled, piecesOf, poseIn, zoomOf } from "./scene";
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

/** What an arrow points at: a piece, or the top of the stack for one that is missing. */
function targetOf(settled: Settled, piece: Piece) {
  const zoom = zoomOf(settled);
  const resting = piecesOf(settled).find((each) => each.piece === piece);
  if (!resting) {
    const summit = hasToppled(settled) ? FRAMED / 2 : zoom * Math.max(0, ...settled.standing.map(top));
    return { x: 0, y: -summit - 9, radius: 8, isMissing: true };
  }
  const { x, y } = poseIn(settled, resting);
  return { x: zoom * x, y: zoom * y, radius: hasToppled(settled) ? 0 : (zoom * SIZES[piece].width) / 2 - 3 };
}

/** A sign beside the stack for each piece at fault, with an arrow to that piece. The judge has found the faults. */
export function Marks({ settled, faults }: { settled: Settled; faults: readonly FaultInfo[] }) {
  const marks = PIECES.map((piece) => ({
    piece,
    kinds: faults.filter((fault) => fault.piece === piece).map(({ kind }) => kind),
    target: targetOf(settled, piece),
  }))
    .filter(({ kinds }) => kinds.length > 0)
    .sort((a, b) => a.target.x - b.target.x || a.target.y - b.target.y);
  const isLeft = (at: number) => (hasToppled(settled) ? at < (marks.length - 1) / 2 : at % 2 === 0);

  return [-1, 1].flatMap((way) => {
    const side = marks.filter((_, at) => isLeft(at) === way < 0).sort((a, b) => a.target.y - b.target.y);
    const { scale = 1, heights = [] } = COLUMNS[side.length - 1] ?? {};
    const [width, height] = [scale * SIGN.width, scale * SIGN.height];
    return side.map(({ piece, kinds, target }, row) => {
      const x = way * (MARKED_REACH - 2 - width / 2);
      const y = heights[row] ?? 0;
      const tip = { x: target.x + way * target.radius, y: target.y };
      const length = Math.hypot(tip.x - x, tip.y - y);
      const angle = (Math.atan2(tip.y - y, tip.x - x) * 180) / Math.PI;
      return (
        <g key={piece} class={css.mark} data-mark={piece} data-kinds={kinds.join(" ")}>
          {target.isMissing && <circle class={css.gap} cx={target.x} cy={target.y} r={target.radius - 1} />}
          <g transform={`translate(${x} ${y})`}>
            <path class={css.arrow} d={`M0-1.6H${length - 9}v-4l9 5.6-9 5.6v-4H0Z`} transform={`rotate(${angle})`} />
            <rect class={css.sign} x={-width / 2} y={-height / 2} width={width} height={height} rx="7" />
            <svg x={2 - width / 2} y={1 - height / 2} width={width - 4} height={height - 2} aria-hidden="true">
              <FaultArt piece={piece} kinds={kinds} />
            </svg>
          </g>
        </g>
      );
    });
  });
}
