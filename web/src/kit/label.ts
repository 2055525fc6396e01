/** A run of a name. Where space is short, it is cut down to `least`, and no further. */
export interface Piece {
  text: string;
  least: string;
}

const TWIN = / \(\d+\)$/;
const LETTER = /[\p{L}\p{N}]/u;
/** So few letters are hardly wider than the "…" that would stand for them. */
const FEW = 2;
const ENDING = 4;

const segmenter = Intl.Segmenter && new Intl.Segmenter();
const lettersOf = (text: string) =>
  segmenter ? Array.from(segmenter.segment(text), (each) => each.segment) : [...text];

/** For each letter: whether it is the first, or where the name parts from one of the others. */
function telling(letters: string[], others: string[][]): boolean[] {
  const kept = letters.map((_, at) => at === 0);
  for (const other of others) {
    const parting = letters.findIndex((letter, at) => letter !== other[at]);
    if (parting <= 0) continue;
    const word = letters.findLastIndex((letter, at) => at < parting && !LETTER.test(letter)) + 1;
    const isBlank = letters[parting] === " " || letters[parting] === "-";
    const isEarly = parting - word <= FEW;
    kept.fill(true, isEarly ? word : parting, parting + (isBlank ? 2 : 1));
    // A lone letter from the middle of a word says little, so a short ending stays whole.
    if (!isEarly && letters.length - parting <= ENDING) kept.fill(true, parting);
  }
  return kept;
}

function piecesOf(letters: string[], kept: boolean[]): Piece[] {
  const marks = kept.map((is) => (is ? "k" : "-")).join("");
  const runs = marks.matchAll(new RegExp(`(k(?:-{0,${FEW}}k)*(?:-$)?)(-*)`, "g"));
  return Array.from(runs, ({ index, 0: run, 1: start = "", 2: rest }) => {
    const first = (count: number) => letters.slice(index, index + count).join("");
    return { text: first(run.length), least: first(start.length) + (rest ? "…" : "") };
  });
}

/** How to shorten names that are shown together: each keeps its twin's number, and what tells it from the rest. */
export function labelsOf(names: string[]): Piece[][] {
  const stems = names.map((name) => lettersOf(name.replace(TWIN, "")));
  const folded = stems.map((letters) => letters.map((letter) => letter.normalize("NFKC").toLowerCase()));
  return names.map((name, at) => {
    const pieces = piecesOf(stems[at] ?? [], telling(folded[at] ?? [], folded));
    const [twin] = TWIN.exec(name) ?? [];
    return twin ? [...pieces, { text: twin, least: twin }] : pieces;
  });
}
