import { describeStack } from "../describe";
import { isInside, layers, type Resting, settle, top } from "../geometry";
import { useTopThatWords } from "../i18n/table";
import { type Drop, SIZES } from "../pieces";
import { PieceSide } from "./PieceArt";
import { disc, wall } from "./paths";
import piecesCss from "./pieces.module.css";
import css from "./stack.module.css";

/** The height of stack that fits before the camera steps back. */
const FRAMED = 104;
const PLINTH = 50;
/** Where fallen pieces end up, from the back of the stage to its front. */
const HEAP = [
  { x: 56, y: 0 },
  { x: -56, y: 0 },
  { x: 34, y: 12 },
  { x: -34, y: 12 },
];

function Fallen({ resting, order }: { resting: Resting; order: number }) {
  const { width, height } = SIZES[resting.piece];
  const { x = 0, y = 0 } = HEAP[order] ?? {};
  const liesFlat = resting.piece === "coin";
  const style = {
    "--perch": `${-resting.base - height / 2}px`,
    "--x": `${x}px`,
    "--y": `${y - (liesFlat ? height : width) / 2}px`,
    "--way": Math.sign(x),
    "--turn": liesFlat ? "372deg" : "96deg",
  };
  return (
    <g class={`${piecesCss.art} ${css.fallen}`} data-paint={resting.piece} style={style} data-piece={resting.piece}>
      <g transform={`translate(0 ${height / 2})`}>
        <PieceSide {...resting} side="back" />
        <PieceSide {...resting} side="front" />
      </g>
    </g>
  );
}

interface Props {
  stack: readonly Drop[];
  /** Turns the wall of each full piece to glass. */
  opened?: boolean;
  /** `live`: a piece drops when it is added. `replay`: they all drop in turn, then the stack opens. */
  motion?: "live" | "replay";
}

export function StackPicture({ stack, opened = false, motion }: Props) {
  const { standing, fallen } = settle(stack);
  const height = Math.max(fallen.length > 0 ? 1.25 * FRAMED : FRAMED, ...standing.map(top));
  return (
    <svg
      class={css.stack}
      viewBox={`-60 ${-FRAMED - 14} 120 ${FRAMED + 34}`}
      role="img"
      aria-label={describeStack(stack, useTopThatWords())}
      data-motion={motion}
      style={{ "--pieces": stack.length }}
    >
      <g class={css.camera} style={{ scale: String(FRAMED / height) }}>
        <path class={css.plinthSide} d={wall(PLINTH, -6, 0)} />
        <path class={css.plinth} d={disc(PLINTH, 0)} />
        <path class={css.plinthRing} d={disc(PLINTH - 8, 0)} />
        {layers(standing).map(({ resting, side }) => {
          const { piece, mouth, base } = resting;
          const isOpen = opened && standing.some((inner) => isInside(inner, resting));
          return (
            <g
              key={`${piece} ${mouth} ${side}`}
              transform={`translate(0 ${-base})`}
              data-piece={piece}
              data-side={side}
            >
              <g
                class={`${piecesCss.art} ${css.standing}`}
                data-paint={piece}
                data-opened={isOpen}
                style={{ "--order": standing.indexOf(resting) }}
              >
                <PieceSide piece={piece} mouth={mouth} side={side} />
              </g>
            </g>
          );
        })}
        {fallen.map((resting, order) => (
          <Fallen key={`${resting.piece} ${resting.mouth}`} resting={resting} order={order} />
        ))}
      </g>
    </svg>
  );
}
