import type { FaultInfo } from "../../generated/topthat";
import { describeStack } from "../describe";
import { isInside, layers, settle } from "../geometry";
import { useTopThatWords } from "../i18n/table";
import type { Drop, Piece } from "../pieces";
import { MARKED_REACH, Marks } from "./Marks";
import { type Motion, useMotion } from "./motion";
import { PieceSide } from "./PieceArt";
import { disc, wall } from "./paths";
import piecesCss from "./pieces.module.css";
import { FRAMED, HEAP, hasToppled, piecesOf, transformOf, zoomOf } from "./scene";
import css from "./stack.module.css";

const PLINTH = 50;
const REACH = 60;

interface Props {
  stack: readonly Drop[];
  /** Turns the wall of each full piece to glass. */
  opened?: boolean;
  motion?: Motion;
  /** What the judge found. Each is pointed at on the stack. */
  faults?: readonly FaultInfo[];
}

export function StackPicture({ stack, opened = false, motion, faults = [] }: Props) {
  const settled = settle(stack);
  const { standing } = settled;
  const isHeap = hasToppled(settled);
  const heap = Object.keys(HEAP).flatMap((name) => piecesOf(settled).filter(({ piece }) => piece === name));
  const reach = faults.length > 0 ? MARKED_REACH : REACH;
  const paint = (piece: Piece) => ({
    class: piecesCss.art,
    "data-paint": piece,
    "data-at-fault": faults.some((fault) => fault.piece === piece),
  });
  return (
    <svg
      ref={useMotion(stack, motion)}
      class={css.stack}
      viewBox={`${-reach} ${-FRAMED - 14} ${2 * reach} ${FRAMED + 34}`}
      role="img"
      aria-label={describeStack(stack, useTopThatWords())}
      data-motion={motion}
      data-toppled={isHeap}
      style={{ "--pieces": stack.length }}
    >
      <g data-part="camera" style={{ scale: String(zoomOf(settled)) }}>
        <path class={css.plinthSide} d={wall(PLINTH, -6, 0)} />
        <path class={css.plinth} d={disc(PLINTH, 0)} />
        <path class={css.plinthRing} d={disc(PLINTH - 8, 0)} />
        <g data-part="sway">
          {isHeap
            ? heap.map(({ piece, mouth }) => (
                <g key={piece} data-piece={piece} style={{ transform: transformOf(piece, HEAP[piece]) }}>
                  <g {...paint(piece)}>
                    <PieceSide piece={piece} mouth={mouth} side="back" />
                    <PieceSide piece={piece} mouth={mouth} side="front" />
                  </g>
                </g>
              ))
            : layers(standing).map(({ resting, side }) => {
                const { piece, mouth, base } = resting;
                return (
                  <g key={`${piece} ${side}`} transform={`translate(0 ${-base})`} data-piece={piece} data-side={side}>
                    <g {...paint(piece)} data-opened={opened && standing.some((inner) => isInside(inner, resting))}>
                      <PieceSide piece={piece} mouth={mouth} side={side} />
                    </g>
                  </g>
                );
              })}
        </g>
      </g>
      <Marks settled={settled} faults={faults} />
    </svg>
  );
}
