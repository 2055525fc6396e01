import { Icon } from "../../shell/Icon";
import { useMuted } from "../../shell/sound";
import { useSoloWords } from "./words";

export function SoundButton() {
  const { sound } = useSoloWords();
  const [muted, setMuted] = useMuted();
  return (
    <button
      type="button"
      class="button quiet icon"
      title={sound}
      aria-label={sound}
      aria-pressed={!muted}
      onClick={() => setMuted(!muted)}
    >
      <Icon name={muted ? "muted" : "sound"} />
    </button>
  );
}
