// A cell of conditions or effects, as the parts that the menus change. Only the engine cuts a cell into parts.
import type { Written } from "../../generated/huns";
import type { Word } from "./vocabulary";

const known = new Map<string, Written[]>([["", []]]);

/** Takes note of cells' parts. Those of a cell that the menus wrote stay as they were put. */
export function learn(cells: Record<string, Written[]>) {
  for (const [cell, phrases] of Object.entries(cells)) if (!known.has(cell)) known.set(cell, phrases);
}

const whole = (word: string): Written => ({ word, parts: [], rest: "", otherwise: null });

/** Until its sketch has come, a cell is one unknown word, and so is kept as it is. */
export const phrasesOf = (cell = "") => known.get(cell) ?? [whole(cell)];

function textOf({ word, parts, rest, otherwise }: Written): string {
  const given = parts.map(({ words, before, between }) => words.length > 0 && before + words.join(between));
  return [word, ...given, rest, otherwise && `or ${textOf(otherwise)}`].filter(Boolean).join(" ");
}

export function cellOf(phrases: Written[]): string {
  const cell = phrases.map(textOf).join(", ");
  const isCut = phrases.every(({ word }) => !word.includes(" "));
  if (isCut) known.set(cell, phrases);
  return cell;
}

export const sample = (word: Word) => word.sample?.[0] ?? whole(word.id);
