import type { CampCard, CardFace } from "../../generated/huns";
import type { Language } from "../../shell/i18n";
import { en } from "../i18n/card.en";
import { fr } from "../i18n/card.fr";
import { COLOURS, type Colour } from "../model";

export const WORDS = { en, fr };

export type State = CampCard["status"] | "off";

/** A spent card stays spent under a curse that would switch it off. */
export function stateOf({ status, off }: CampCard): State {
  return off && status !== "used" ? "off" : status;
}

export function cubesOn(placed: CampCard | undefined): Colour[] {
  return COLOURS.flatMap((colour) => Array<Colour>(placed?.cubes[colour] ?? 0).fill(colour));
}

/** All that the drawing shows, for a screen reader. */
export function cardLabel(face: CardFace, placed: CampCard | undefined, language: Language): string {
  const words = WORDS[language];
  const parts = [`${face.names[language]}, ${words.decks[face.deck]}`];
  if (placed) parts.push(words.states[stateOf(placed)]);
  if (face.slots && placed?.status !== "fled") {
    const slots = words.slots(face.slots, face.slot_colour ? words.slotColours[face.slot_colour] : "");
    parts.push(placed ? words.filled(cubesOn(placed).length, slots) : slots);
  }
  for (const { word, have, need } of placed?.progress ?? []) {
    parts.push((word === "at-most" ? words.atMost : words.atLeast)(have, need));
  }
  return [...parts, face.text[language]].join(". ");
}
