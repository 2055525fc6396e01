import { expect, test } from "vitest";
import pack from "../../../../src/tablee/huns/packs/standard.toml?raw";
import shapes from "../../../../src/tablee/huns/shapes.py?raw";
import type { CampCard, CardFace, ConditionFace, EffectFace } from "../../generated/huns";
import { cardLabel } from "./label";
import { PICTURES } from "./pictures";
import { rosette } from "./pictures/rosette";
import { gistOf, signsOf } from "./signs";

const quoted = (source: string, pattern: RegExp) => [...source.matchAll(pattern)].map((match) => match[1] ?? "");

/** The words of one `Literal` of the engine. */
function vocabulary(name: string): string[] {
  return quoted(quoted(shapes, new RegExp(`^${name} = Literal\\[([^\\]]*)`, "gm")).join(), /"([^"]+)"/g);
}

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

test.each<[string, (word: string) => object]>([
  ["Trigger", (trigger) => ({ trigger })],
  ["Who", (who) => ({ who })],
  ["ConditionWord", (word) => ({ conditions: [{ ...CONDITION, word }] })],
  ["Measure", (measure) => ({ conditions: [{ ...CONDITION, measure }] })],
  ["Measure", (per) => ({ effects: [{ ...EFFECT, per }] })],
  ["EffectWord", (word) => ({ effects: [{ ...EFFECT, word }] })],
  ["Pick", (pick) => ({ effects: [{ ...EFFECT, colours: [], pick }] })],
])("every %s has signs of its own", (name, using) => {
  const words = vocabulary(name);
  expect(words.length).toBeGreaterThan(2);
  const lines = words.map((word) => JSON.stringify(signsOf({ ...FACE, ...using(word) })));
  expect(new Set(lines).size).toBe(words.length);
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
