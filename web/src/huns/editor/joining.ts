// Putting the cards of two packs together: a file's into a draft, or ours into its empty decks.
import type { Draft } from "../../generated/huns";
import { hasRules, type Row, without } from "./rows";
import { DECKS } from "./vocabulary";

export const MOST_CARDS = 300;
export const MOST_WAGONS = 200;
export const FEWEST_WAGONS = 12;
export const THIN = 6;
const MOST_OWN_COLUMNS = 80;
const ID_STEM = 55;

const cellsOf = (row: Row) => JSON.stringify(Object.entries(without(row, ["id"])).sort());
export const countOf = (rows: Row[]) => rows.reduce((sum, { copies }) => sum + Number(copies ?? 1), 0);

/** Each row that is held stands for one that is given. */
function notHeld(given: Row[], held: Row[]): Row[] {
  const left = held.map(cellsOf);
  return given.filter((row) => {
    const at = left.indexOf(cellsOf(row));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

/** A card whose id is taken gets another, so that both stay. */
function withCards(held: Row[], added: Row[]): Row[] {
  const heldIds = new Set(held.map(({ id }) => id));
  const taken = new Set([...held, ...added].map(({ id }) => id));
  const renamed = added.map((row) => {
    if (!heldIds.has(row.id)) return row;
    let id = row.id ?? "";
    for (let number = 2; taken.has(id); number++) id = `${row.id?.slice(0, ID_STEM)}-${number}`;
    taken.add(id);
    return { ...row, id };
  });
  return [...held, ...renamed];
}

/** The draft with all that the file has and it lacks, or nothing if no pack may be that big. */
export function joined(draft: Draft, file: Draft, standardWagons: Row[]): Draft | undefined {
  // A file with no wagons is read with ours, which its author never asked to add.
  const hasWagons = file.wagons.length !== standardWagons.length || notHeld(file.wagons, standardWagons).length > 0;
  const cards = withCards(draft.cards, notHeld(file.cards, draft.cards));
  const wagons = [...draft.wagons, ...(hasWagons ? notHeld(file.wagons, draft.wagons) : [])];
  const own_columns = [...new Set([...draft.own_columns, ...file.own_columns])];
  const fits = cards.length <= MOST_CARDS && wagons.length <= MOST_WAGONS && own_columns.length <= MOST_OWN_COLUMNS;
  return fits ? { ...draft, cards, wagons, own_columns } : undefined;
}

const stockOf = (cards: Row[], deck: string) =>
  countOf(cards.filter((row) => row.deck === deck && hasRules(row) && Number(row.players ?? 2) <= 2));

/** The decks with no card that two players could play. */
export const emptyDecks = (cards: Row[]) => DECKS.filter((deck) => stockOf(cards, deck) === 0);

/** A deck that runs out ends the game, so these would cut it short. */
export const thinDecks = (cards: Row[]) => DECKS.filter((deck) => stockOf(cards, deck) < THIN);

/** The draft, made playable with the standard pack's cards for these decks, and its wagons if it has too few. */
export function borrowing(draft: Draft, standard: Pick<Draft, "cards" | "wagons">, decks: string[]) {
  const lent = standard.cards.filter(({ deck = "" }) => decks.includes(deck));
  const wagons = countOf(draft.wagons) < FEWEST_WAGONS ? notHeld(standard.wagons, draft.wagons) : [];
  return {
    ...draft,
    cards: withCards(draft.cards, notHeld(lent, draft.cards)),
    wagons: [...draft.wagons, ...wagons],
  };
}

/** What a card is tried in: the cards that can be played, and ours for each deck that would be thin once it is dealt. */
export function trialOf(draft: Draft, card: Row, isSound: (row: Row) => boolean, standard: Draft) {
  const others = draft.cards.filter((row) => row.id !== card.id && hasRules(row) && isSound(row));
  const borrowed = thinDecks(others);
  return { borrowed, draft: borrowing({ ...draft, cards: [card, ...others] }, standard, borrowed) };
}
