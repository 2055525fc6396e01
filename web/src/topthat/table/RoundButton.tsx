import { Glyph, type GlyphName } from "../art/Glyph";
import { usePress } from "../builder/press";

interface Props {
  glyph: GlyphName;
  label: string;
  shortcut?: string;
  isLit?: boolean;
  /** See the shell's guard. */
  wary?: number;
  onPress(): void;
}

/** A button of the line under the card. Like the pieces, it works while other fingers are on the screen. */
export function RoundButton({ glyph, label, shortcut, isLit, wary, onPress }: Props) {
  return (
    <button
      type="button"
      class="button icon"
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      data-wary={wary}
      data-lit={isLit}
      data-glyph={glyph}
      {...usePress(onPress).handlers}
    >
      <Glyph name={glyph} />
    </button>
  );
}
