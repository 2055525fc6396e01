import { useId } from "preact/hooks";
import type { Options as Chosen } from "../generated/topthat";
import type { OptionsProps } from "../play/game";
import { Glyph, type GlyphName } from "./art/Glyph";
import { useTopThatWords } from "./i18n/table";
import css from "./options.module.css";

/** A round gives up to two points where it gave one card, so games keep their length. */
export const USUAL_TARGETS = { first: 5, everyone: 10 };

interface EitherProps<Value extends string> {
  legend: string;
  value: Value;
  glyphs: Record<Value, GlyphName>;
  texts: Record<Value, { name: string; hint: string }>;
  onChange(value: Value): void;
}

function Either<Value extends string>({ legend, value, glyphs, texts, onChange }: EitherProps<Value>) {
  const id = useId();
  return (
    <fieldset class={css.either} aria-describedby={id}>
      <legend class="visually-hidden">{legend}</legend>
      {(Object.keys(glyphs) as Value[]).map((each) => (
        <label key={each}>
          <input type="radio" name={id} value={each} checked={each === value} onChange={() => onChange(each)} />
          <Glyph name={glyphs[each]} />
          {texts[each].name}
        </label>
      ))}
      <p id={id} class="shell-hint">
        {texts[value].hint}
      </p>
    </fieldset>
  );
}

/** Who scores, and with which pieces. */
export function Ways({ options, seats, onChange }: Pick<OptionsProps, "options" | "seats" | "onChange">) {
  const words = useTopThatWords().options;
  // A lobby that an earlier version stored has neither option.
  const { scoring = "first", pieces = "screen", target } = options as unknown as Partial<Chosen>;
  const change = (changed: Partial<Chosen>) => onChange({ ...options, ...changed });
  return (
    <>
      <Either
        legend={words.scoring}
        value={scoring}
        glyphs={{ first: "crown", everyone: "star" }}
        texts={words.scorings}
        onChange={(each) =>
          change({ scoring: each, target: target === USUAL_TARGETS[scoring] ? USUAL_TARGETS[each] : target })
        }
      />
      <Either
        legend={words.pieces}
        value={pieces}
        glyphs={{ screen: "row", real: "hand" }}
        texts={words.piecesOn}
        // Real stacks take time to compare and to take apart.
        onChange={(each) => change({ pieces: each, wait_for_ready: each === "real" })}
      />
      {pieces === "real" && seats.some((seat) => seat.startsWith("bot:")) && (
        <p class="shell-note" role="status">
          {words.noBots}
        </p>
      )}
    </>
  );
}
