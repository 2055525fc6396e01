import { Glyph } from "../art/Glyph";
import { PieceIcon } from "../art/PieceArt";
import { useTopThatWords } from "../i18n/table";
import { dropOf, isFlippable, PIECES } from "../pieces";
import css from "./builder.module.css";
import { Control, type SharedProps } from "./Control";
import { type Draft, isPlaced } from "./draft";

interface Props extends SharedProps {
  draft: Draft;
  isOverStage(event: PointerEvent): boolean;
}

export function Tray({ draft, isOverStage, ...shared }: Props) {
  const words = useTopThatWords();
  return (
    <div class={css.tray}>
      {PIECES.map((piece) => {
        const drop = dropOf(piece, draft.mouths);
        return (
          <div key={piece} class={css.slot} data-placed={isPlaced(draft, piece)}>
            <Control
              {...shared}
              class={css.piece}
              input={piece}
              label={words.place(words.drop(drop))}
              idle={isPlaced(draft, piece)}
              isTarget={isOverStage}
            >
              <PieceIcon key={drop.mouth} {...drop} />
            </Control>
            {isFlippable(piece) && (
              <Control {...shared} class={`button icon ${css.flip}`} input={`flip ${piece}`} label={words.flip(piece)}>
                <Glyph name="flip" />
              </Control>
            )}
          </div>
        );
      })}
    </div>
  );
}
