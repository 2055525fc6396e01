import * as v from "valibot";
import type { CardFace, Material, PackView, WagonFace } from "../../generated/huns";
import type { Language } from "../../kit/i18n";
import { stored } from "../../kit/stored";
import { pictureId } from "../card/own";

interface Print {
  face: CardFace;
  /** The player counts that use this print; empty when all of those being printed do. */
  counts: number[];
}

/** Each card of these games once, or once for each way that it reads when its numbers depend on the count. */
function printsOf(games: Material[]): Print[] {
  const byId = games.map(({ players, cards }) => ({ players, faces: new Map(cards.map((face) => [face.id, face])) }));
  return (games.at(-1)?.cards ?? []).flatMap(({ id }) => {
    const versions = new Map<string, Print>();
    for (const { players, faces } of byId) {
      const face = faces.get(id);
      if (!face) continue;
      const key = JSON.stringify(face);
      versions.set(key, { face, counts: [...(versions.get(key)?.counts ?? []), players] });
    }
    return [...versions.values()].map((print) =>
      print.counts.length < games.length ? print : { ...print, counts: [] },
    );
  });
}

/** One thing to cut out. */
export type Piece = (Print | { wagon: WagonFace; number: number }) & {
  /** What chooses it. A card's versions share one. */
  id: string;
  /** Two pieces have the same mark when one can stand for the other on paper, whatever their packs. */
  mark: string;
};

/** FNV-1a, on 64 bits. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** The pack's cards, then its wagons. `players` is 0 for every count at once. */
export function piecesOf({ games }: Pick<PackView, "games">, players: number, language: Language): Piece[] {
  const copies = new Map<string, number>();
  function markOf(drawn: unknown): string {
    const mark = digest(JSON.stringify(drawn));
    copies.set(mark, (copies.get(mark) ?? 0) + 1);
    return `${mark}.${copies.get(mark)}`;
  }
  const cards = printsOf(games.filter((game) => !players || game.players === players)).map((print) => {
    const { id, deck, names, text, wording, flavour, picture, slots, slot_colour, min_players } = print.face;
    const words = [names[language], text[language], wording?.[language], flavour];
    return {
      ...print,
      id,
      mark: markOf([deck, words, pictureId(picture) ?? picture, slots, slot_colour, min_players]),
    };
  });
  const wagons = (games[0]?.wagons ?? []).map((wagon, at) => ({
    wagon,
    number: at + 1,
    id: `wagon ${at + 1}`,
    mark: markOf(wagon),
  }));
  return [...cards, ...wagons];
}

/** Several of the largest packs. */
const REMEMBERED = 4000;

/** The marks of what this device has printed, the latest last. A pack's id changes with each edit, so it plays no part. */
export const printed = stored("huns.printed", v.array(v.string()), []);

export function markPrinted(pieces: Piece[]): void {
  const marks = new Set(pieces.map(({ mark }) => mark));
  printed.set([...printed.value.filter((mark) => !marks.has(mark)), ...marks].slice(-REMEMBERED));
}

export function without(pieces: Piece[], marks: string[]): Piece[] {
  const known = new Set(marks);
  return pieces.filter(({ mark }) => !known.has(mark));
}
