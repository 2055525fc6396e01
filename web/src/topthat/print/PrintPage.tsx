import { useState } from "preact/hooks";
import type { Puzzle, Puzzles } from "../../generated/topthat";
import { CutSheets } from "../../kit/print/CutSheets";
import { Printable } from "../../kit/print/Printable";
import { inGroupsOf } from "../../kit/print/paper";
import { useLinkedDeck } from "../deck/own";
import { usePrintWords } from "../i18n/print";
import { readCard } from "../pieces";
import { soloApi } from "../solo/api";
import { Fetched } from "../solo/Fetched";
import { StarsField, useStars } from "../stars";
import css from "./paper.module.css";
import { AnswerSheets, type Numbered, PaperCard, PuzzleSheet } from "./sheets";

const CARD = { width: 60, height: 84 };
const CARDS_ON_A_SHEET = 8;

/** Cards keep their numbers from the path, so that a child can go from the sheet to the screen. */
function sheetsOf({ chapters }: Puzzles, choice: string): Numbered[][] {
  const chosen = chapters
    .flatMap(({ puzzles }) => puzzles)
    .map((puzzle, at) => ({ ...puzzle, number: at + 1 }))
    .filter(({ card, difficulty }) => choice === (readCard(card).length === 2 ? "two" : String(difficulty)));
  // Neighbours on the path look alike, so the cards are dealt round the sheets.
  const sheets = Math.ceil(chosen.length / CARDS_ON_A_SHEET);
  return Array.from({ length: sheets }, (_, sheet) => chosen.filter((_, place) => place % sheets === sheet));
}

function Print({ puzzles, own }: { puzzles: Puzzles; own?: Puzzle[] }) {
  const words = usePrintWords();
  const [{ choice, turn }, choose] = useState({ choice: "deck", turn: 0 });
  const [withAnswers, setWithAnswers] = useState(true);
  const deck = (own ?? puzzles.deck).map((puzzle, at) => ({ ...puzzle, number: at + 1 }));
  const names = new Map([
    ["deck", words.deck(deck.length)],
    ...(own
      ? [["own", words.ownSheets] as const]
      : [
          ["two", words.twoPieces] as const,
          ...deck.map(({ difficulty }) => [String(difficulty), words.sheet(difficulty)] as const),
        ]),
  ]);
  const sheets = choice === "own" ? inGroupsOf(CARDS_ON_A_SHEET, deck) : sheetsOf(puzzles, choice);
  const sheet = sheets[turn] ?? sheets[0];
  const choices = (
    <>
      <label class="field">
        {words.what}
        <select
          class="input"
          value={choice}
          onChange={(event) => choose({ choice: event.currentTarget.value, turn: 0 })}
        >
          {Array.from(names, ([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <StarsField />
      {sheets.length > 1 && (
        <button type="button" class="button" onClick={() => choose({ choice, turn: (turn + 1) % sheets.length })}>
          {words.otherCards(sheets.indexOf(sheet ?? []) + 1, sheets.length)}
        </button>
      )}
      <label class={css.check}>
        <input type="checkbox" checked={withAnswers} onChange={() => setWithAnswers(!withAnswers)} />
        {words.withAnswers}
      </label>
    </>
  );
  return (
    <Printable title={words.title} choices={choices}>
      {sheet ? (
        <PuzzleSheet puzzles={sheet} />
      ) : (
        <CutSheets size={CARD} cards={deck.map((puzzle) => <PaperCard key={puzzle.card} {...puzzle} />)} />
      )}
      {withAnswers && <AnswerSheets puzzles={sheet ?? deck} />}
    </Printable>
  );
}

export function PrintPage() {
  const stars = useStars();
  const cards = useLinkedDeck()?.cards;
  const load = () => Promise.all([soloApi.puzzles(stars), soloApi.solutions(cards ?? [], stars)]);
  return (
    <Fetched name={`${stars} ${cards}`} load={load}>
      {([puzzles, own]) => <Print puzzles={puzzles} own={cards && own.flatMap((each) => each ?? [])} />}
    </Fetched>
  );
}
