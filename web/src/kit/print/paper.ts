import * as v from "valibot";
import { stored } from "../stored";

/** In millimetres. */
export interface Size {
  width: number;
  height: number;
}

export const bled = ({ width, height }: Size, bleed: number): Size => ({
  width: width + 2 * bleed,
  height: height + 2 * bleed,
});

export const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };

export type Paper = keyof typeof PAPERS;

const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)\b/i;

/** The reader's choice, else what the browser's region uses. */
export const chosenPaper = stored(
  "paper",
  v.picklist(["a4", "letter"]),
  USES_LETTER.test(navigator.language) ? "letter" : "a4",
);

export function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
