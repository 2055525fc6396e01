import type { Puzzle } from "../../generated/topthat";
import { Sheet } from "../../kit/print/Printable";
import { inGroupsOf } from "../../kit/print/paper";
import { DemandArt } from "../art/DemandArt";
import { PieceIcon } from "../art/PieceArt";
import { StackPicture } from "../art/StackPicture";
import { describeCard } from "../describe";
import { usePrintWords } from "../i18n/print";
import { useTopThatWords } from "../i18n/table";
import { readCard, readStack } from "../pieces";
import { useStars } from "../stars";

export type Numbered = Puzzle & { number: number };

const ANSWERS_ON_A_SHEET = 20;

export function PaperCard({ card, number, difficulty }: Numbered) {
  const words = useTopThatWords();
  const stars = useStars();
  const demands = readCard(card);
  return (
    <div class="paper-card" role="img" aria-label={`${number}. ${describeCard(card, stars, words)}`} data-card={card}>
      <div class="paper-corners">
        <b>{number}</b>
        <span class="paper-pips">
          {Array.from({ length: difficulty }, (_, pip) => (
            <i key={pip} />
          ))}
        </span>
      </div>
      <div class="paper-demands" data-pieces={demands.length}>
        {demands.map((demand) => (
          <div key={demand.piece}>
            <DemandArt {...demand} />
            {words.demandTag(demand, stars)}
          </div>
        ))}
      </div>
    </div>
  );
}

export function PuzzleSheet({ puzzles }: { puzzles: Numbered[] }) {
  const words = usePrintWords();
  const { call } = useTopThatWords();
  return (
    <Sheet>
      <div class="paper-head">
        <h2>{call}</h2>
        <span class="paper-name">{words.name}</span>
        <p>
          <b>{words.instruction}</b>
        </p>
        <p>
          {words.legend} {words.stars[useStars()]}
        </p>
      </div>
      <div class="paper-work">
        {puzzles.map((puzzle) => (
          <div key={puzzle.card}>
            <PaperCard {...puzzle} />
            <div class="paper-room">{words.myStack}</div>
          </div>
        ))}
      </div>
    </Sheet>
  );
}

function Answer({ number, answer, answers }: Numbered) {
  const stack = readStack(answer);
  return (
    <div class="paper-answer" data-answer={answer}>
      <div class="paper-corners">
        <b>{number}</b>
        {answers > 1 && `+${answers - 1}`}
      </div>
      <div class="paper-stack">
        <StackPicture stack={stack} opened />
      </div>
      <div class="paper-order">
        {stack.map((drop) => (
          <PieceIcon key={drop.piece} {...drop} />
        ))}
      </div>
    </div>
  );
}

export function AnswerSheets({ puzzles }: { puzzles: Numbered[] }) {
  const words = usePrintWords();
  const { call } = useTopThatWords();
  return inGroupsOf(ANSWERS_ON_A_SHEET, puzzles).map((group, sheet) => (
    <Sheet key={sheet}>
      <div class="paper-head">
        <h2>
          {call} · {words.answers}
        </h2>
        <p>{words.answersLegend}</p>
      </div>
      <div class={puzzles.length < ANSWERS_ON_A_SHEET ? "paper-puzzles" : "paper-answers"}>
        {group.map((puzzle) => (
          <Answer key={puzzle.card} {...puzzle} />
        ))}
      </div>
    </Sheet>
  ));
}
