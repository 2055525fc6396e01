import type { Hint } from "../../generated/topthat";
import { Glyph } from "../art/Glyph";
import { PieceIcon } from "../art/PieceArt";
import type { Draft, Input } from "../builder/draft";
import { useSoloWords } from "../i18n/solo";
import { useTopThatWords } from "../i18n/table";
import { isFlippable, readStack } from "../pieces";
import css from "./play.module.css";

/** The button that carries a hint out. A piece that faces the wrong way in the tray is flipped first. */
export function inputFor(hint: Hint, { mouths }: Draft): Input {
  const [drop] = readStack(hint.drop ?? "");
  if (!drop) return "call";
  if (hint.step === "take_back") return "takeBack";
  return isFlippable(drop.piece) && mouths[drop.piece] !== drop.mouth ? `flip ${drop.piece}` : drop.piece;
}

/** A hint, as the picture on its button and in words. */
export function Advice({ hint, input }: { hint: Hint; input: Input }) {
  const game = useTopThatWords();
  const words = useSoloWords();
  const [drop] = readStack(hint.drop ?? "");
  if (!drop) {
    return (
      <p class={css.advice} data-part="advice">
        <Glyph name="tick" />
        {words.callNow}
      </p>
    );
  }
  const glyph = input === "takeBack" ? "takeBack" : input === drop.piece ? "plus" : "flip";
  const texts = {
    takeBack: words.takeBack(game.drop(drop)),
    plus: game.place(game.drop(drop)),
    flip: game.flip(drop.piece),
  };
  return (
    <p class={css.advice} data-part="advice">
      <Glyph name={glyph} />
      <PieceIcon {...drop} />
      {texts[glyph]}
    </p>
  );
}
