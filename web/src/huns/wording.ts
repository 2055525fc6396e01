import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { CardFace, Change, Counts, Ending, Material, Slot, Unavailable, WagonFace } from "../generated/huns";
import { type Language, useLanguage } from "../kit/i18n";
import { english, french } from "../kit/i18n/grammar";
import { isolate } from "../kit/Name";
import type { Someone } from "../play/names";
import { en } from "./i18n/table";
import { fr } from "./i18n/table.fr";
import { emptySlots, signed, tally } from "./model";

/** Puts one game's cards, players and pieces into the reader's words. */
export class Wording {
  readonly words: typeof en;
  private readonly faces: Map<string, CardFace>;
  private readonly list: (items: string[]) => string;

  constructor(
    material: Material,
    readonly people: Someone[],
    readonly language: Language,
  ) {
    this.words = { en, fr }[language];
    this.faces = new Map(material.cards.map((face) => [face.id, face]));
    this.list = { en: english, fr: french }[language].list;
  }

  face(id: string): CardFace {
    const face = this.faces.get(id);
    if (!face) throw new Error(`This game has no card "${id}".`);
    return face;
  }

  /** A card's name, for use inside a sentence. */
  card(id: string | null | undefined): string {
    return id ? this.words.quoted(this.face(id).names[this.language]) : "";
  }

  /** Several cards' names, each with its owner's where `ownerOf` gives one. */
  cards(ids: string[], ownerOf?: (id: string) => number | undefined): string {
    const names = ids.map((id) => {
      const owner = ownerOf?.(id);
      return owner === undefined ? this.card(id) : this.words.ownedBy(this.card(id), this.player(owner));
    });
    return this.list(names);
  }

  /** A player's name, for use inside a sentence. */
  player(seat: number): string {
    return isolate(this.people[seat]?.name);
  }

  players(seats: number[]): string {
    return this.list(seats.map((seat) => this.player(seat)));
  }

  counts(counts: Counts): string {
    return this.list(tally(counts).map(([colour, count]) => this.words.cubes(count, colour)));
  }

  wagon(wagon: WagonFace & { layout?: Slot[] }): string {
    const load: Counts = {};
    const free: Counts = {};
    for (const { colour, cube } of wagon.layout ?? emptySlots(wagon)) {
      if (cube) load[cube] = (load[cube] ?? 0) + 1;
      else free[colour] = (free[colour] ?? 0) + 1;
    }
    return this.words.wagon(this.words.symbols[wagon.symbol], this.counts(load), this.counts(free));
  }

  /** How a die's face became another number; empty if it did not. */
  sum(face: number, changes: Change[], short: number): string {
    const parts = changes.map(({ by, card }) => this.words.from(signed(by), this.card(card)));
    if (short > 0) parts.push(this.words.short(short));
    return parts.length ? [this.words.onDie(face), ...parts].join(", ") : "";
  }

  /** Why an action is not legal. */
  refusal({ reason, card }: Unavailable): string {
    return this.words.reasons[reason](this.card(card));
  }

  ending({ reason, colour }: Ending): string {
    return this.words.endings[reason](colour ?? "blue");
  }
}

export const WordingContext = createContext<Wording | null>(null);

/** The value for `WordingContext`, which every part of the board needs above it. */
export function useNewWording(material: Material, people: Someone[]): Wording {
  const language = useLanguage();
  return useMemo(() => new Wording(material, people, language), [material, JSON.stringify(people), language]);
}

export function useWording(): Wording {
  const wording = useContext(WordingContext);
  if (!wording) throw new Error("A Huns board needs a WordingContext.");
  return wording;
}
