import type {
  Board,
  Camp,
  Colour,
  Counts,
  Score,
  ScoreLine,
  Slot,
  WagonFace,
  Symbol as WagonSymbol,
} from "../generated/huns";

export type { Colour, WagonSymbol };

export const COLOURS: Colour[] = ["blue", "red", "green", "black", "yellow"];
export const SYMBOLS: WagonSymbol[] = ["horse", "bow", "yurt", "sun"];

/** The colours that count something, in the decks' order. */
export function tally(counts: Counts): [Colour, number][] {
  return COLOURS.flatMap((colour): [Colour, number][] => (counts[colour] ? [[colour, counts[colour]]] : []));
}

/** One entry for each cube. */
export function spread(counts: Counts): Colour[] {
  return tally(counts).flatMap(([colour, count]) => Array<Colour>(count).fill(colour));
}

export function emptySlots(wagon: WagonFace): Slot[] {
  return spread(wagon.slots).map((colour) => ({ colour, cube: null }));
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : String(number).replace("-", "−");
}

/** What an action names after its verb: `blue` in `draw blue`. */
export function objectOf(action: string): string {
  return action.split(" ")[1] ?? "";
}

/** The points for one wagon, one treasure and so on, in this game. */
export function worth(score: Score | undefined, kind: ScoreLine["kind"]): number {
  return score?.lines.find((line) => line.kind === kind)?.each ?? 0;
}

/** The ids of the curses that a camp suffers now. */
export function cursesOf({ cards }: Camp): string[] {
  return cards.filter(({ deck, status, off }) => deck === "black" && status === "active" && !off).map(({ id }) => id);
}

/** Nobody has the turn during set-up or after the end. */
export function hasTurn(board: Board, seat: number): boolean {
  return board.active === seat && board.round > 0 && !board.over;
}
