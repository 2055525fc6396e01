import { expect, test } from "vitest";
import type { Material, Preview } from "../../generated/huns";
import type { Language } from "../../kit/i18n";
import { isolate } from "../../kit/Name";
import { called } from "../people.fake";
import { Wording } from "../wording";
import { foresee, type Width } from "./foresee";

const cards = [
  { id: "wainwright", names: { en: "Wainwright", fr: "Charron" } },
  { id: "envoy", names: { en: "Envoy", fr: "Émissaire" } },
];
const max = isolate("Max");

function told(preview: Preview, language: Language = "en", width: Width = "wide"): string[] {
  const wording = new Wording({ cards } as Material, called("Zoé", "Max"), language);
  return foresee(preview, wording, (card) => (card === "envoy" ? 1 : undefined), width);
}

test("a plunder tells of the wagons that leave, a rival's too", () => {
  const plunder: Preview = {
    ...{ action: "plunder red", count: 3, fits: 2, surplus: 1, points: 3, dispatches: ["bow"], sets_off: ["envoy"] },
    rivals: [{ seat: 1, cubes: 1, dispatches: ["sun"], points: 4 }],
  };
  expect(told(plunder)).toEqual([
    "Room for 2 on your wagons",
    `Sets off ${max}’s Envoy`,
    "The bow wagon leaves",
    `${max}: +1 cube, the sun wagon leaves, +4 pts`,
  ]);
  expect(told(plunder, "fr")).toContain("Le chariot arc part");
  expect(told(plunder, "en", "narrow").at(-1)).toBe(`${max}: the sun wagon leaves, +4 pts`);
});

test("a card that is filled is named, unless it is the button", () => {
  const fill: Preview = { action: "fill wainwright", fills: ["wainwright"], dispatches: ["yurt"] };
  expect(told(fill)).toEqual(["Fills it", "The yurt wagon leaves"]);
  expect(told({ ...fill, action: "raid ransom" })).toEqual(["Fills Wainwright", "The yurt wagon leaves"]);
});

test("a wagon that says Dispatch tells only of another that leaves", () => {
  expect(told({ action: "load 0", completes: true, dispatches: ["bow"] })).toEqual([]);
  expect(told({ action: "load 0", completes: false, dispatches: ["sun"] })).toEqual(["A sun wagon leaves next"]);
});

test("the last round and the end are announced", () => {
  const last_round = { reason: "deck", colour: "red", certain: true } as const;
  expect(told({ action: "draw red", last_round })).toEqual(["Makes this the last round"]);
  expect(told({ action: "end", ends_game: true })).toEqual(["Ends the game"]);
});
