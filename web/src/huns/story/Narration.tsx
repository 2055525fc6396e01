import { Icon } from "../art/Icon";
import css from "../ask/ask.module.css";
import { Prompt } from "../ask/Prompt";
import { Spotlight } from "../ask/Spotlight";
import { useWording } from "../wording";
import type { Line } from "./lines";
import { effects } from "./Stage";
import { cardsOf, type PublicEvent } from "./story";

/** The last few things worth knowing. They stay on screen, so they can be read at any speed. */
export function Recap({ lines }: { lines: Line[] }) {
  const { words } = useWording();
  const notable = lines.filter((line) => line.notable).slice(-4);
  return notable.length === 0 ? null : (
    <p class={css.recap} data-part="recap">
      <b>{words.labelled(words.sinceYourTurn, "")}</b>
      {notable.map((line) => line.text).join(" ")}
    </p>
  );
}

interface Props {
  /** As far as it is shown. */
  story: PublicEvent[];
  line: Line | undefined;
  missed: Line[];
}

/** The panel while the board catches up with the game: what is happening, and this turn's latest card. */
export function Narration({ story, line, missed }: Props) {
  const { words } = useWording();
  const turn = story.slice(story.findLastIndex(({ type }) => type === "turn" || type === "round"));
  const card = turn.flatMap(cardsOf).at(-1);
  const Trail = effects.value?.Trail;
  // Its click reaches the table, where any tap skips.
  const tool = (
    <button type="button" class={`button quiet ${css.tool}`} data-part="tool" data-step="skip">
      {words.skip}
      <Icon name="flee" />
    </button>
  );
  return (
    <Prompt sentence={line?.text ?? ""} silent tool={tool}>
      {Trail && <Trail story={story} />}
      {card ? <Spotlight id={card} /> : <Recap lines={missed.filter((each) => each !== line)} />}
    </Prompt>
  );
}
