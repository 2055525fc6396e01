import type { CardFace, ConditionFace, EffectFace } from "../../generated/huns";
import type { IconName } from "../art/Icon";
import { COLOURS, type Colour } from "../model";

type Measure = NonNullable<ConditionFace["measure"]>;

/** One word of a card's picture language. A barred sign is struck through. */
export type Sign = ({ icon: IconName } | { cube: Colour | "any" } | { die: number } | { text: string }) & {
  barred?: boolean;
};

export const DECK_ICONS: Record<Colour, IconName> = {
  blue: "equipment",
  red: "raid",
  green: "mercenary",
  black: "curse",
  yellow: "treasure",
};

const icons = (...names: IconName[]): Sign[] => names.map((icon) => ({ icon }));
const cubes = (colours: Colour[]): Sign[] => colours.map((cube) => ({ cube }));
const barred = (signs: Sign[]): Sign[] => signs.map((sign) => ({ ...sign, barred: true }));
const text = (value: string): Sign => ({ text: value });
const ANY: Sign = { cube: "any" };

const WHO: Record<CardFace["who"], Sign[]> = { you: [], opponent: icons("opponent"), anyone: icons("everyone") };

const TRIGGERS: Record<CardFace["trigger"], Sign[]> = {
  always: [text("∞")],
  activate: icons("raid"),
  "game-end": icons("lead"),
  "when-die": icons("die"),
  "when-plunder": icons("plunder"),
  "when-draw": icons("draw"),
  "turn-start": icons("dawn"),
  "after-action": icons("die", "check"),
  "after-plunder": icons("plunder", "check"),
  "after-draw": icons("draw", "check"),
  "after-dispatch": icons("dispatch"),
  "after-raid": icons("raid", "check"),
  "after-fill": icons("fill"),
  "after-accept": icons("curse", "check"),
  "after-flee": icons("curse", "flee"),
};

const inStash = (cube: Colour): Sign[] => [{ cube }, { icon: "stash" }];

const MEASURES: Record<Measure, Sign[]> = {
  blue: inStash("blue"),
  red: inStash("red"),
  green: inStash("green"),
  black: inStash("black"),
  yellow: inStash("yellow"),
  "each-colour": cubes(COLOURS),
  zones: icons("zones"),
  "one-zone": [ANY, { icon: "zone" }],
  wagons: icons("dispatch"),
  equipment: icons("equipment"),
  raids: icons("raid"),
  mercenaries: icons("mercenary"),
  curses: icons("curse"),
  fled: icons("flee"),
  treasures: icons("treasure"),
};

const PICKS: Record<NonNullable<EffectFace["pick"]>, Sign[]> = {
  any: [ANY],
  that: [ANY, text("="), { icon: "die" }],
  plentiful: [ANY, ...icons("most", "reserve")],
};

const measured = (measure: Measure | null): Sign[] => (measure ? MEASURES[measure] : []);

const CONDITIONS: Record<ConditionFace["word"], (condition: ConditionFace) => Sign[]> = {
  // Cards can raise a die past its highest face, which has no pips to draw.
  die: ({ amount }) => (amount >= 1 && amount <= 3 ? [{ die: amount }] : [{ icon: "die" }, text(`=${amount}`)]),
  colour: ({ colours }) => cubes(colours),
  "last-die": () => icons("last"),
  "first-turn": () => [text("①")],
  most: ({ measure }) => [{ icon: "most" }, ...measured(measure)],
  "at-least": ({ amount, measure }) => [text(`≥${amount}`), ...measured(measure)],
  "at-most": ({ amount, measure }) => [text(amount ? `≤${amount}` : "0"), ...measured(measure)],
};

function handful(prefix: string, { amount, colours, pick, per, cap }: EffectFace): Sign[] {
  return [
    text(`${prefix}${amount}`),
    ...(pick ? PICKS[pick] : cubes(colours)),
    ...(per ? [text("×"), ...MEASURES[per]] : []),
    ...(cap === null ? [] : [text(`≤${cap}`)]),
  ];
}

const EFFECTS: Record<EffectFace["word"], (effect: EffectFace) => Sign[]> = {
  more: ({ amount }) => [text(`+${amount}`)],
  fewer: ({ amount }) => [text(`−${amount}`)],
  minimum: ({ amount }) => [text(`min ${amount}`)],
  maximum: ({ amount }) => [text(`max ${amount}`)],
  gain: (effect) => handful("+", effect),
  "gain-die": () => [text("+"), { icon: "die" }],
  "curser-gains": (effect) => [{ icon: "opponent" }, ...handful("+", effect)],
  steal: (effect) => [{ icon: "steal" }, ...handful("", effect)],
  "steal-each": (effect) => [{ icon: "steal" }, ...handful("", effect), { icon: "everyone" }],
  lose: ({ amount }) => [text(`−${amount}`), ANY],
  wild: ({ colours }) => [...cubes(colours), text("="), ANY],
  "extra-wagons": ({ amount }) => [text(`+${amount}`), { icon: "wagon" }],
  "no-theft": () => [{ icon: "shield" }, ...barred(icons("steal"))],
  "switch-off": ({ colours }) => barred(icons(...colours.map((deck) => DECK_ICONS[deck]))),
  "no-raids": () => barred(icons("raid")),
  "one-wagon": () => [text("≤1"), { icon: "wagon" }],
  "blind-wagons": () => [...barred(icons("look")), { icon: "wagon" }],
  "no-load": ({ colours }) => [...barred(cubes(colours)), { icon: "wagon" }],
};

const conditionSigns = (face: CardFace): Sign[] => face.conditions.flatMap((it) => CONDITIONS[it.word](it));
const effectSigns = (face: CardFace): Sign[] => face.effects.flatMap((it) => EFFECTS[it.word](it));

/** Trigger, conditions, then effects. */
export function signsOf(face: CardFace): Sign[] {
  const cause = [...WHO[face.who], ...TRIGGERS[face.trigger], ...conditionSigns(face)];
  return face.effects.length ? [...cause, { icon: "arrow" }, ...effectSigns(face)] : cause;
}

/** The few signs that fit a small card. A bare number says nothing without the deed that it changes. */
export function gistOf(face: CardFace): Sign[] {
  if (!face.effects.length) return conditionSigns(face);
  const cause = face.trigger.startsWith("when-") ? [...TRIGGERS[face.trigger], ...conditionSigns(face)] : [];
  return [...cause, ...effectSigns(face)];
}
