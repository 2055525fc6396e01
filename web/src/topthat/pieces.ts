/** The five pieces, their sizes in millimetres, and the notation of stacks and cards. */

export const PIECES = ["hat", "cup", "tube", "coin", "rabbit"] as const;
export type Piece = (typeof PIECES)[number];
export type Mouth = "up" | "down";
export type Flippable = "hat" | "cup";

export const FLOOR = 4;

export const DECK_SIZE = 55;
export const MAX_DIFFICULTY = 5;

export const SIZES: Record<Piece, { width: number; bore: number; height: number }> = {
  hat: { width: 52, bore: 44, height: 58 },
  cup: { width: 40, bore: 34, height: 46 },
  tube: { width: 28, bore: 22, height: 34 },
  coin: { width: 30, bore: 0, height: 8 },
  rabbit: { width: 18, bore: 0, height: 30 },
};

/** Which way the hat and the cup face before anyone flips them. */
export const AT_REST: Record<Flippable, Mouth> = { hat: "up", cup: "down" };

export interface Drop {
  piece: Piece;
  mouth: Mouth | null;
}

/** One piece as a card draws it. */
export interface Demand {
  piece: Piece;
  grey: boolean;
  starred: boolean;
}

export function isFlippable(piece: Piece): piece is Flippable {
  return piece === "hat" || piece === "cup";
}

export function dropOf(piece: Piece, mouths: Record<Flippable, Mouth> = AT_REST): Drop {
  return { piece, mouth: isFlippable(piece) ? mouths[piece] : null };
}

export function stackNotation(stack: readonly Drop[]): string {
  return stack.map(({ piece, mouth }) => (mouth ? `${piece}:${mouth}` : piece)).join(" ");
}

// The readers trust their text: it comes from the server or from these pages.
export function readStack(notation: string): Drop[] {
  return Array.from(notation.matchAll(/([a-z]+)(?::(up|down))?/g), ([, piece, mouth]) => ({
    piece: piece as Piece,
    mouth: (mouth as Mouth | undefined) ?? null,
  }));
}

/** A card's pieces, always in the order of the tray, so that their places hint at no solution. */
export function readCard(notation: string): Demand[] {
  return Array.from(notation.matchAll(/(~?)([a-z]+)(\*?)/g), ([, grey, piece, star]) => ({
    piece: piece as Piece,
    grey: Boolean(grey),
    starred: Boolean(star),
  })).sort((a, b) => PIECES.indexOf(a.piece) - PIECES.indexOf(b.piece));
}

export function cardNotation(demands: readonly Demand[]): string {
  return demands.map(({ piece, grey, starred }) => `${grey ? "~" : ""}${piece}${starred ? "*" : ""}`).join(" ");
}

const CARD = /^(~?hat\*? )?(~?cup\*? )?(~?tube\*? )?(~?coin )?(~?rabbit )?$/;

/** For text that comes from a file or a link. */
export const isCard = (value: unknown): value is string => typeof value === "string" && CARD.test(`${value} `);
