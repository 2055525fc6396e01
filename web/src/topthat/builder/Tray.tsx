import { Glyph } from "../art/Glyph";
import { PieceIcon } from "../art/PieceArt";
import { dropOf, isFlippable, PIECES } from "../pieces";
import { useTopThatWords } from "../words";
import { type Bench, isPlaced } from "./bench";
import { Control, type Wiring } from "./Control";

interface Props extends Wiring {
  bench: Bench;
  isOverStage(event: PointerEvent): boolean;
}

export function Tray({ bench, isOverStage, ...wiring }: Props) {
  const words = useTopThatWords();
  return (
    <div class="tt-tray">
      {PIECES.map((piece) => {
        const drop = dropOf(piece, bench.mouths);
        return (
          <div key={piece} class="tt-slot" data-placed={isPlaced(bench, piece)}>
            <Control
              {...wiring}
              class="tt-piece"
              input={piece}
              label={words.place(words.drop(drop))}
              idle={isPlaced(bench, piece)}
              isTarget={isOverStage}
            >
              <PieceIcon key={drop.mouth} {...drop} />
            </Control>
            {isFlippable(piece) && (
              <Control {...wiring} class="button icon tt-flip" input={`flip ${piece}`} label={words.flip(piece)}>
                <Glyph name="flip" />
              </Control>
            )}
          </div>
        );
      })}
    </div>
  );
}
