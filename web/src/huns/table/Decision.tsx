import type { ComponentChildren } from "preact";
import type { Question, View } from "../../generated/huns";
import { Icon } from "../art/Icon";
import css from "../ask/ask.module.css";
import { useAsking } from "../ask/asking";
import { Choices } from "../ask/Choices";
import { Prompt } from "../ask/Prompt";
import { Spotlight } from "../ask/Spotlight";
import { questionSentence } from "../ask/sentence";
import { CardBack } from "../card/CardBack";
import { HintAnswer, HintButton } from "../coach/Hint";
import type { Hinting } from "../coach/hinting";
import { useWide } from "../media";
import { worth } from "../model";
import type { Line } from "../story/lines";
import { Recap } from "../story/Narration";
import { useWording } from "../wording";

interface Props {
  view: View;
  question: Question;
  /** What the others did since this seat's last turn. */
  missed: Line[];
  /** Given while drawn cards wait face down for the others to look away. */
  uncover?: () => void;
  undo?: () => void;
  hinting?: Hinting;
  /** The turn is ending by itself, so no button invites a tap that would come too late. */
  ending?: boolean;
  foot?: ComponentChildren;
}

/** The panel for the game's current question, whoever must answer it. */
export function Decision({ view, question, missed, uncover, undo, hinting, ending, foot }: Props) {
  const wording = useWording();
  const { words } = wording;
  const asking = useAsking();
  const wide = useWide();
  const name = wording.player(question.seat);
  const backs = question.kind === "keep" && (
    <div class={css.faceDown}>
      {Array.from({ length: view.looking }, (_, index) => (
        <CardBack key={index} deck={question.colour ?? "blue"} />
      ))}
    </div>
  );
  if (ending) return <Prompt sentence={words.turnEnds} mine />;
  if (uncover) {
    return (
      <Prompt sentence={words.handOver(name)} mine>
        {backs}
        <button type="button" class="button primary big" data-step="hand-over" onClick={uncover}>
          {words.showCards}
        </button>
      </Prompt>
    );
  }
  const undoButton = undo && (
    <button type="button" class={`button quiet ${css.tool}`} data-part="tool" data-step="undo" onClick={undo}>
      <Icon name="back" />
      {words.undo}
    </button>
  );
  const opening = asking && question.kind === "die" && !asking.die;
  const idle = opening && asking.previews.every(({ face }) => face);
  return (
    <Prompt
      sentence={questionSentence(question, asking, wording)}
      mine={!!asking}
      undo={undoButton}
      tool={hinting && <HintButton key={question.seat} hinting={hinting} />}
    >
      {hinting && <HintAnswer hinting={hinting} />}
      {question.card && question.kind !== "place" && <Spotlight id={question.card} />}
      {asking ? <Choices view={view} asking={asking} /> : backs}
      {idle && (wide || !missed.some((line) => line.notable)) && (
        <p class={css.hint} data-part="hint">
          {words.tapDie} {view.round <= 2 && words.goal(worth(view.seats[0]?.score, "wagons"))}
        </p>
      )}
      {(opening || !asking) && !wide && !backs && <Recap lines={missed} />}
      {foot}
    </Prompt>
  );
}
