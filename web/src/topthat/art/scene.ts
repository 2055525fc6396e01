/** Where the picture of a stack puts each piece, and how far back its camera stands. */

import { type Resting, type Settled, top } from "../geometry";
import { type Piece, SIZES } from "../pieces";

/** The height of stack that fits before the camera steps back. */
export const FRAMED = 104;
const HEAP_ZOOM = 0.7;

/** The middle of a piece, in millimetres from the middle of the plinth, and its turn in degrees. */
export interface Pose {
  x: number;
  y: number;
  turn: number;
}

/** Each piece has its own place, so that one more moves no other. In the order of painting: wide covers narrow. */
export const HEAP: Record<Piece, Pose> = {
  tube: { x: 5, y: -16, turn: 82 },
  rabbit: { x: -8, y: 12, turn: -76 },
  coin: { x: 30, y: 17, turn: 368 },
  cup: { x: 54, y: -17, turn: 98 },
  hat: { x: -47, y: -26, turn: -100 },
};

export const upright = ({ piece, base }: Resting): Pose => ({ x: 0, y: -base - SIZES[piece].height / 2, turn: 0 });

export const hasToppled = ({ fallen }: Settled) => fallen.length > 0;

export const piecesOf = ({ standing, fallen }: Settled) => [...standing, ...fallen];

export const poseIn = (settled: Settled, resting: Resting) =>
  hasToppled(settled) ? HEAP[resting.piece] : upright(resting);

export const zoomFor = (pieces: Resting[]) => FRAMED / Math.max(FRAMED, ...pieces.map(top));

export const zoomOf = (settled: Settled) => (hasToppled(settled) ? HEAP_ZOOM : zoomFor(settled.standing));

/** For a drawing that stands on its origin. */
export const transformOf = (piece: Piece, { x, y, turn }: Pose) =>
  `translate(${x}px, ${y}px) rotate(${turn}deg) translate(0, ${SIZES[piece].height / 2}px)`;
