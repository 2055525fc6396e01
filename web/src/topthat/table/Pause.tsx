import { useKeys } from "../builder/keys";
import { useTopThatWords } from "../words";
import type { Props } from "./props";
import { RoundButton } from "./RoundButton";

const KEYS = { pause: "KeyP" };

export function Pause({ view: { paused }, send }: Props) {
  const words = useTopThatWords();
  const toggle = () => send({ type: paused ? "resume" : "pause" });
  useKeys(KEYS, toggle);
  return (
    <RoundButton
      glyph={paused ? "play" : "pause"}
      label={paused ? words.resume : words.pause}
      shortcut="P"
      onPress={toggle}
    />
  );
}
