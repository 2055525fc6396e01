import { expect, test } from "vitest";
import pack from "../../../../src/tablee/huns/packs/standard.toml?raw";
import type { CampCard, CardFace, ConditionFace, EffectFace } from "../../generated/huns";
import { signs } from "../../generated/words.json";
import { ICONS } from "../art/Icon";
import { cardLabel } from "./label";
import { PICTURES } from "./pictures";
import { rosette } from "./pictures/rosette";
import { gistOf, type Sign, signsOf } from "./signs";

const quoted = (source: string, pattern: RegExp) => [...source.matchAll(pattern)].map((match) => match[1] ?? "");

const EFFECT: EffectFace = { word: "gain", amount: 2, colours: ["green"], pick: null, per: null, cap: null };
const CONDITION: ConditionFace = { word: "at-least", amount: 2, colours: ["red"], measure: "wagons" };
const FACE: CardFace = {
  id: "cook",
  deck: "green",
  names: { en: "Cook", fr: "Cuisinier" },
  text: { en: "Gain 2 cubes.", fr: "Gagnez 2 richesses." },
  min_players: 2,
  slots: 3,
  slot_colour: null,
  trigger: "after-draw",
  who: "you",
  conditions: [],
  effects: [EFFECT],
};
const PLACED: CampCard = {
  id: "cook",
  deck: "green",
  cubes: { red: 1, blue: 1 },
  status: "waiting",
  off: null,
  cursed_by: null,
  progress: [],
};

test.each<[keyof typeof signs, (word: string) => object]>([
  ["triggers", (trigger) => ({ trigger })],
  ["who", (who) => ({ who })],
  ["conditions", (word) => ({ conditions: [{ ...CONDITION, word }] })],
  ["measures", (measure) => ({ conditions: [{ ...CONDITION, measure }] })],
  ["measures", (per) => ({ effects: [{ ...EFFECT, per }] })],
  ["effects", (word) => ({ effects: [{ ...EFFECT, word }] })],
  ["picks", (pick) => ({ effects: [{ ...EFFECT, colours: [], pick }] })],
])("all %s have signs of their own, which can be drawn", (name, using) => {
  const words = Object.keys(signs[name]);
  expect(words.length).toBeGreaterThan(2);
  const lines = words.map((word) => signsOf({ ...FACE, ...using(word) }));
  expect(new Set(lines.map((line) => JSON.stringify(line))).size).toBe(words.length);
  const strange = (sign: Sign) => ("icon" in sign ? !(sign.icon in ICONS) : "text" in sign && sign.text.includes("{"));
  expect(lines.flat().filter(strange)).toEqual([]);
});

test("signs read trigger, conditions, effects; a small card keeps the gist", () => {
  const conditions: ConditionFace[] = [{ ...CONDITION, word: "colour" }];
  const face: CardFace = { ...FACE, trigger: "when-plunder", conditions, effects: [{ ...EFFECT, word: "more" }] };
  expect(signsOf(face)).toEqual([{ icon: "plunder" }, { cube: "red" }, { icon: "arrow" }, { text: "+2" }]);
  expect(gistOf(face)).toEqual([{ icon: "plunder" }, { cube: "red" }, { text: "+2" }]);
  expect(gistOf(FACE)).toEqual([{ text: "+2" }, { cube: "green" }]);
});

test("each standard card has a picture of its own", () => {
  const names = quoted(pack, /^picture = "(.*)"/gm);
  expect(names).toHaveLength(pack.split("[[cards]]").length - 1);
  expect(names.filter((name) => !PICTURES.has(name))).toEqual([]);
  expect(new Set(names.map((name) => JSON.stringify(PICTURES.get(name)))).size).toBe(names.length);
});

test("cards alike but for their names get different rosettes", () => {
  const names = quoted(pack, /^en = "(.*)"/gm);
  const drawn = names.map((en) => JSON.stringify(rosette({ ...FACE, names: { en, fr: en } })));
  expect(new Set(drawn).size).toBeGreaterThan(0.9 * names.length);
});

test("the accessible name tells what the drawing shows", () => {
  expect(cardLabel(FACE, undefined, "en")).toBe("Cook, mercenary. 3 slots. Gain 2 cubes.");
  expect(cardLabel(FACE, PLACED, "en")).toBe("Cook, mercenary. Waiting. 2 of 3 slots filled. Gain 2 cubes.");
  expect(cardLabel({ ...FACE, slot_colour: "green" }, { ...PLACED, off: "mutiny" }, "fr")).toBe(
    "Cuisinier, mercenaire. Sans effet. 2 richesses sur 3 cases de couleur verte. Gagnez 2 richesses.",
  );
  const progress: CampCard["progress"] = [{ word: "at-least", measure: "zones", have: 1, need: 3, met: false }];
  expect(cardLabel({ ...FACE, deck: "yellow", slots: 0 }, { ...PLACED, status: "unmet", progress }, "en")).toContain(
    "treasure. Not met. 1 of the 3 needed.",
  );
});
