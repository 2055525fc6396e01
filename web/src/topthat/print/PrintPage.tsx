import "./paper.css";
import { useState } from "preact/hooks";
import type { Puzzles } from "../../generated/topthat";
import { CutSheets } from "../../shell/print/CutSheets";
import { Printable } from "../../shell/print/Printable";
import { readCard } from "../pieces";
import { WithPuzzles } from "../solo/Fetched";
import { AnswerSheets, type Numbered, PaperCard, PuzzleSheet } from "./sheets";
import { usePrintWords } from "./words";

const CARD = { width: 60, height: 84 };
const CARDS_ON_A_SHEET = 12;

/** Cards keep their numbers from the path, so that a child can go from the sheet to the screen. */
function sheetsOf({ chapters }: Puzzles, choice: string): Numbered[][] {
  const chosen = chapters
    .flatMap(({ puzzles }) => puzzles)
    .map((puzzle, at) => ({ ...puzzle, number: at + 1 }))
    .filter(({ card, difficulty }) => choice === (readCard(card).length === 2 ? "two" : String(difficulty)));
  // Neighbours on the path look alike, so each sheet takes its cards from all along it.
  const stride = chosen.length / CARDS_ON_A_SHEET;
  return Array.from({ length: Math.ceil(stride) }, (_, sheet) => {
    const places = Array.from({ length: CARDS_ON_A_SHEET }, (_, at) => Math.floor(at * stride) + sheet);
    return chosen.filter((_, place) => places.includes(place));
  });
}

function Print({ puzzles }: { puzzles: Puzzles }) {
  const words = usePrintWords();
  const [{ choice, turn }, choose] = useState({ choice: "deck", turn: 0 });
  const [withAnswers, setWithAnswers] = useState(true);
  const deck = puzzles.deck.map((puzzle, at) => ({ ...puzzle, number: at + 1 }));
  const names = new Map([
    ["deck", words.deck(deck.length)],
    ["two", words.twoPieces],
    ...deck.map(({ difficulty }) => [String(difficulty), words.sheet(difficulty)] as const),
  ]);
  const sheets = sheetsOf(puzzles, choice);
  const sheet = sheets[turn];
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
      {sheet && (
        <button type="button" class="button" onClick={() => choose({ choice, turn: (turn + 1) % sheets.length })}>
          {words.otherCards(turn + 1, sheets.length)}
        </button>
      )}
      <label class="paper-check">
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
  return <WithPuzzles>{(puzzles) => <Print puzzles={puzzles} />}</WithPuzzles>;
}
