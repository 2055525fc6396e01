import { Icon } from "../kit/Icon";
import { isMuted } from "../kit/sound";
import { useTopThatWords } from "./i18n/table";

/** A race is noisy, so its mute button is in the top bar as well as in the menu. */
export function Mute() {
  const { mute } = useTopThatWords();
  const { value: muted, set: setMuted } = isMuted;
  return (
    <button
      type="button"
      class="button quiet icon"
      title={mute}
      aria-label={mute}
      aria-pressed={muted}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => setMuted(!muted)}
    >
      <Icon name={muted ? "muted" : "sound"} />
    </button>
  );
}
