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
import css from "./paper.module.css";

export type Numbered = Puzzle & { number: number };

const ANSWERS_ON_A_SHEET = 20;

export function PaperCard({ card, number, difficulty }: Numbered) {
  const words = useTopThatWords();
  const stars = useStars();
  const demands = readCard(card);
  return (
    <div class={css.card} role="img" aria-label={`${number}. ${describeCard(card, stars, words)}`} data-card={card}>
      <div class={css.corners}>
        <b>{number}</b>
        <span class={css.pips}>
          {Array.from({ length: difficulty }, (_, pip) => (
            <i key={pip} />
          ))}
        </span>
      </div>
      <div class={css.demands} data-pieces={demands.length}>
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
      <div class={css.head}>
        <h2>{call}</h2>
        <span class={css.name}>{words.name}</span>
        <p>
          <b>{words.instruction}</b>
        </p>
        <p>
          {words.legend} {words.stars[useStars()]}
        </p>
      </div>
      <div class={css.work}>
        {puzzles.map((puzzle) => (
          <div key={puzzle.card}>
            <PaperCard {...puzzle} />
            <div class={css.room}>{words.myStack}</div>
          </div>
        ))}
      </div>
    </Sheet>
  );
}

function Answer({ number, card, answer, answers }: Numbered) {
  const stack = readStack(answer);
  return (
    <div class={css.answer} data-answer={answer}>
      <div class={css.corners}>
        <b>{number}</b>
        {answers > 1 && `+${answers - 1}`}
      </div>
      <div class={css.solves} data-solves={card}>
        {readCard(card).map((demand) => (
          <DemandArt key={demand.piece} {...demand} />
        ))}
      </div>
      <div class={css.stack}>
        <StackPicture stack={stack} opened />
      </div>
      <div class={css.order}>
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
  const stars = useStars();
  return inGroupsOf(ANSWERS_ON_A_SHEET, puzzles).map((group, sheet) => (
    <Sheet key={sheet}>
      <div class={css.head}>
        <h2>
          {call} · {words.answers}
        </h2>
        <p>
          {words.answersLegend} <b>{words.stars[stars]}</b>
        </p>
      </div>
      <div class={puzzles.length < ANSWERS_ON_A_SHEET ? css.puzzles : css.answers}>
        {group.map((puzzle) => (
          <Answer key={puzzle.card} {...puzzle} />
        ))}
      </div>
    </Sheet>
  ));
}
