import "./story.css";
import { Icon } from "../art/Icon";
import { Prompt } from "../ask/Prompt";
import { Spotlight } from "../ask/Spotlight";
import { useWording } from "../wording";
import type { Line } from "./lines";
import { cardsOf, type PublicEvent } from "./story";

interface Props {
  event: PublicEvent | undefined;
  line: Line | undefined;
  skip(): void;
}

/** The panel while the board catches up with the game: what is happening, and the card behind it. */
export function Narration({ event, line, skip }: Props) {
  const wording = useWording();
  const { words } = wording;
  const [card] = cardsOf(event);
  const sentence = event?.type === "turn" ? words.turnOf(wording.player(event.seat)) : (line?.text ?? "");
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
