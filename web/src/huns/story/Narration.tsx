import "./story.css";
import { Icon } from "../art/Icon";
import { Prompt } from "../ask/Prompt";
import { Spotlight } from "../ask/Spotlight";
import { useTelling } from "../telling";
import type { Line } from "./lines";
import { cardsOf, type Happening } from "./story";

interface Props {
  happening: Happening | undefined;
  line: Line | undefined;
  skip(): void;
}

/** The panel while the board catches up with the game: what is happening, and the card behind it. */
export function Narration({ happening, line, skip }: Props) {
  const telling = useTelling();
  const { words } = telling;
  const [card] = cardsOf(happening);
  const sentence = happening?.type === "turn" ? words.turnOf(telling.player(happening.seat)) : (line?.text ?? "");
  const tool = (
    <button type="button" class="button quiet h-tool" data-step="skip" onClick={skip}>
      {words.skip}
      <Icon name="flee" />
    </button>
  );
  return (
    <Prompt sentence={sentence} silent tool={tool}>
      {card && <Spotlight id={card} />}
    </Prompt>
  );
}
