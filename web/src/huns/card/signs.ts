import type { CardFace, ConditionFace, EffectFace } from "../../generated/huns";
import { signs as WORDS } from "../../generated/words.json";
import type { IconName } from "../art/Icon";
import { COLOURS, type Colour, SYMBOLS, type WagonSymbol } from "../model";

/** One word of a card's picture language. A barred sign is struck through. */
export type Sign = (
  | { icon: IconName }
  | { emblem: WagonSymbol }
  | { cube: Colour | "any" }
  | { die: number }
  | { text: string }
) & {
  barred?: boolean;
};

export const DECK_ICONS: Record<Colour, IconName> = {
  blue: "equipment",
  red: "raid",
  green: "mercenary",
  black: "curse",
  yellow: "treasure",
};

type Phrase = Partial<Omit<ConditionFace, "word"> & Omit<EffectFace, "word">>;

/** What stands in a word's signs for the parts that follow the word on a card. */
const PARTS: Record<string, (phrase: Phrase) => string[]> = {
  "{colours}": ({ colours = [] }) => (colours.length ? colours : ["any"]),
  "{decks}": ({ colours = [] }) => colours.map((deck) => DECK_ICONS[deck]),
  "{measure}": ({ measure }) => (measure ? [WORDS.measures[measure]] : []),
  "{cube}": ({ pick, colours = [] }) => (pick ? [WORDS.picks[pick]] : colours),
  "{scale}": ({ per, cap }) => [...(per ? ["×", WORDS.measures[per]] : []), ...(cap ? [`≤${cap}`] : [])],
};

/** 0 is the player's choice. Cards can raise a die past its highest face, which has no pips to draw. */
function faceSigns(face: number): Sign[] {
  if (face === 0) return [{ text: "?" }];
  return face <= 3 ? [{ die: face }] : [{ icon: "die" }, { text: `=${face}` }];
}

/** Reads a word's `signs`, such as `steal, {n}, {cube}`. */
function read(signs: string, phrase: Phrase = {}): Sign[] {
  const { amount = 0, also = [] } = phrase;
  return signs.split(", ").flatMap((sign): Sign[] => {
    if (sign.startsWith("!")) return read(sign.slice(1), phrase).map((each) => ({ ...each, barred: true }));
    const parts = PARTS[sign]?.(phrase);
    if (parts) return parts.flatMap((part) => read(part));
    if (sign === "{face}") return [amount, ...also].flatMap(faceSigns);
    if (SYMBOLS.includes(sign as WagonSymbol)) return [{ emblem: sign as WagonSymbol }];
    if (sign === "any" || COLOURS.includes(sign as Colour)) return [{ cube: sign as Colour | "any" }];
    if (/^[a-z]+$/.test(sign)) return [{ icon: sign as IconName }];
    return sign ? [{ text: sign.replace("{n}", `${amount}`).replace(/^≤0$/, "0") }] : [];
  });
}

/** What a treasure counts. */
export const measureSigns = (measure: keyof typeof WORDS.measures) => read(WORDS.measures[measure]);

const triggerSigns = (face: CardFace) => read(WORDS.triggers[face.trigger]);
const conditionSigns = (face: CardFace) => face.conditions.flatMap((it) => read(WORDS.conditions[it.word], it));
const effectSigns = (face: CardFace) => face.effects.flatMap(choiceSigns);

function choiceSigns(effect: EffectFace): Sign[] {
  const own = read(WORDS.effects[effect.word], effect);
  return effect.otherwise ? [...own, { text: "/" }, ...choiceSigns(effect.otherwise)] : own;
}

/** Trigger, conditions, then effects. */
export function signsOf(face: CardFace): Sign[] {
  const cause = [...read(WORDS.who[face.who]), ...triggerSigns(face), ...conditionSigns(face)];
  return face.effects.length ? [...cause, { icon: "arrow" }, ...effectSigns(face)] : cause;
}

/** The few signs that fit a small card. A bare number says nothing without the deed that it changes. */
export function gistOf(face: CardFace): Sign[] {
  if (!face.effects.length) return conditionSigns(face);
  const cause = face.trigger.startsWith("when-") ? [...triggerSigns(face), ...conditionSigns(face)] : [];
  return [...cause, ...effectSigns(face)];
}
