import type { CampCard, CardFace, ConditionFace } from "../../generated/huns";
import type { Language } from "../../kit/i18n";
import { en } from "../i18n/card";
import { fr } from "../i18n/card.fr";
import { COLOURS, type Colour } from "../model";

export const WORDS = { en, fr };

export type State = CampCard["status"] | "off";

/** A spent card stays spent under a curse that would switch it off. */
export function stateOf({ status, off }: CampCard): State {
  return off && status !== "used" && status !== "discarded" ? "off" : status;
}

export function cubesOn(placed: CampCard | undefined): Colour[] {
  return COLOURS.flatMap((colour) => Array<Colour>(placed?.cubes[colour] ?? 0).fill(colour));
}

/** Another card may make it cheaper than its face says. */
export const slotsOf = (face: CardFace, placed: CampCard | undefined) => placed?.slots ?? face.slots;

/** Whether a treasure's condition asks for few rather than for many. */
export const isCeiling = (word: ConditionFace["word"]) => word === "at-most" || word === "fewest";

/** All that the drawing shows, for a screen reader. */
export function cardLabel(face: CardFace, placed: CampCard | undefined, language: Language): string {
  const words = WORDS[language];
  const parts = [`${face.names[language]}, ${words.decks[face.deck]}`];
  if (placed) parts.push(words.states[stateOf(placed)]);
  if (face.slots && placed?.status !== "fled") {
    const slots = words.slots(slotsOf(face, placed), face.slot_colour ? words.slotColours[face.slot_colour] : "");
    parts.push(placed ? words.filled(cubesOn(placed).length, slots) : slots);
  }
  for (const { word, have, need } of placed?.progress ?? []) {
    parts.push((isCeiling(word) ? words.atMost : words.atLeast)(have, need));
  }
  if (face.wording) parts.push(face.wording[language]);
  return [...parts, face.text[language]].join(". ");
}
