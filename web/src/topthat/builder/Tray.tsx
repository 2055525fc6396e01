import { Glyph } from "../art/Glyph";
import { PieceIcon } from "../art/PieceArt";
import { useTopThatWords } from "../i18n/table";
import { useToyWords } from "../i18n/toys";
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
  const { takeOff } = useToyWords();
  return (
    <div class={css.tray}>
      {PIECES.map((piece) => {
        const drop = dropOf(piece, draft.mouths);
        const placed = isPlaced(draft, piece);
        return (
          <div key={piece} class={css.slot} data-placed={placed}>
            <Control
              {...shared}
              class={css.piece}
              input={piece}
              label={(placed ? takeOff : words.place)(words.drop(drop))}
              stays={placed}
              isTarget={(event) => !placed && isOverStage(event)}
            >
              <PieceIcon key={drop.mouth} {...drop} />
              {placed && <Glyph name="takeBack" />}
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
