import { useKeys } from "../builder/keys";
import { useTopThatWords } from "../i18n/table";
import type { Props } from "./props";
import { RoundButton } from "./RoundButton";

const KEYS = { pause: "KeyP" };

export function Pause({ view: { paused, phase }, send }: Props) {
  const words = useTopThatWords();
  const toggle = () => send({ type: paused ? "resume" : "pause" });
  useKeys(KEYS, toggle);
  // A round is played out first, and "play" beside a running clock would be a riddle.
  const isHeld = paused && phase !== "building" && phase !== "checking";
  const label = isHeld ? words.resume : paused ? words.pauseAsked : words.pause;
  // Two people often reach for it together, and the second must not undo the first.
  return (
    <RoundButton
      wary={paused ? 4 : 1}
      glyph={isHeld ? "play" : "pause"}
      label={label}
      shortcut="P"
      isLit={paused}
      onPress={toggle}
    />
  );
}
