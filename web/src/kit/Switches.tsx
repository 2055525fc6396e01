import { Icon } from "./Icon";
import { setLanguage, useLanguage } from "./i18n";
import { useShellWords } from "./i18n/shell";
import { isMuted } from "./sound";
import { useDark } from "./theme";

/** The reader's own settings: as icons for the top bar, or with their words and the sound for a menu. */
export function Switches({ inMenu = false }: { inMenu?: boolean }) {
  const words = useShellWords();
  const [dark, setDark] = useDark();
  const { value: muted, set: setMuted } = isMuted;
  const other = useLanguage() === "en" ? "fr" : "en";
  const button = inMenu ? "button" : "button quiet icon";
  const label = inMenu ? undefined : "visually-hidden";
  return (
    <>
      {inMenu && (
        <button type="button" class={button} aria-pressed={!muted} onClick={() => setMuted(!muted)}>
          <Icon name={muted ? "muted" : "sound"} />
          {words.sound}
        </button>
      )}
      <button type="button" class={button} aria-pressed={dark} onClick={() => setDark(!dark)}>
        <Icon name={dark && !inMenu ? "sun" : "moon"} />
        <span class={label}>{words.darkTheme}</span>
      </button>
      <button type="button" class={button} lang={other} onClick={() => setLanguage(other)}>
        <span aria-hidden="true">{other.toUpperCase()}</span>
        <span class={label}>{words.otherLanguage}</span>
      </button>
    </>
  );
}
