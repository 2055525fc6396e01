import type { Question, View } from "../../generated/huns";
import { Icon } from "../art/Icon";
import { CardBack } from "../board/CardBack";
import { HintAnswer, HintButton } from "../coach/Hint";
import type { Hinting } from "../coach/hinting";
import { useWide } from "../media";
import { worth } from "../model";
import type { Line } from "../story/lines";
import { useWording } from "../wording";
import { AutoEnd } from "./AutoEnd";
import { useAsking } from "./asking";
import { Choices } from "./Choices";
import { Prompt } from "./Prompt";
import { Spotlight } from "./Spotlight";
import { questionSentence } from "./sentence";

interface Props {
  view: View;
  question: Question;
  /** What the others did since this seat's last turn. */
  missed: Line[];
  /** Given while drawn cards wait face down for their player to take the screen. */
  uncover?: () => void;
  undo?: () => void;
  hinting?: Hinting;
}

/** The panel for the game's current question, whoever must answer it. */
export function Decision({ view, question, missed, uncover, undo, hinting }: Props) {
  const wording = useWording();
  const { words } = wording;
  const asking = useAsking();
  const wide = useWide();
  const name = wording.player(question.seat);
  const backs = question.kind === "keep" && (
    <div class="h-face-down">
      {Array.from({ length: view.looking }, (_, index) => (
        <CardBack key={index} deck={question.colour ?? "blue"} />
      ))}
    </div>
  );
  if (uncover) {
    return (
      <Prompt sentence={words.handOver(name)} mine>
        {backs}
        <button type="button" class="button primary big" data-step="hand-over" onClick={uncover}>
          {words.showCards(name)}
        </button>
      </Prompt>
    );
  }
  const undoButton = undo && (
    <button type="button" class="button quiet h-tool" data-step="undo" onClick={undo}>
      <Icon name="back" />
      {words.undo}
    </button>
  );
  const tools = (
    <>
      {undoButton}
      {hinting && <HintButton hinting={hinting} />}
    </>
  );
  const idle = asking && question.kind === "die" && !asking.die && asking.previews.every(({ face }) => face);
  const recap = missed.filter((line) => line.notable).slice(-4);
  return (
    <Prompt sentence={questionSentence(question, asking, wording)} mine={!!asking} tool={tools}>
      {hinting && <HintAnswer hinting={hinting} />}
      {question.card && question.kind !== "place" && <Spotlight id={question.card} />}
      {asking ? <Choices view={view} asking={asking} /> : backs}
      {idle && (wide || recap.length === 0) && (
        <p class="h-hint">
          {words.tapDie} {view.round <= 2 && words.goal(worth(view.seats[0]?.score, "wagons"))}
        </p>
      )}
      {idle && !wide && recap.length > 0 && (
        <p class="h-recap">
          <b>{words.labelled(words.sinceYourTurn, "")}</b>
          {recap.map((line) => line.text).join(" ")}
        </p>
      )}
      {asking?.previews.length === 1 && question.kind === "end" && !wide && <AutoEnd />}
    </Prompt>
  );
}
