import { expect, test } from "vitest";
import type { Face } from "../generated/tables";
import { facesFor } from "../kit/face/looks";
import { fr as faces } from "../kit/i18n/faces.fr";
import { fr as shell } from "../kit/i18n/shell.fr";
import { BOT, peopleOf, type Sitter } from "./names";

const FOX: Face = { character: "fox", colour: "sky" };
const OWL: Face = { character: "owl", colour: "sky" };
const CAT: Face = { character: "cat", colour: "blue" };

const person = (name: string | null, face: Face | null = null, twin = 1): Sitter => ({
  kind: "person",
  name,
  twin,
  face,
});
const people = (...sitters: Sitter[]) => peopleOf(sitters, { ...shell, ...faces });
const names = (...sitters: Sitter[]) => people(...sitters).map(({ name }) => name);

test("namesakes keep the numbers that they come with, whatever their seats", () => {
  expect(names(person("Léa", FOX, 3), person("Léa", OWL))).toEqual(["Léa (3)", "Léa"]);
});

test("those who would still read the same go by their seats", () => {
  expect(names(person(null), BOT, person(null))).toEqual(["Ancien membre (place 1)", "Bip", "Ancien membre (place 3)"]);
});

test("an unnamed player of a stored game has their character's name", () => {
  expect(names(person("Player 1", FOX), person("Joueur 2", OWL))).toEqual(["Renard", "Hibou"]);
});

test("bots are named by their order alone, and never after a person", () => {
  expect(names(BOT, person("Zoé", FOX), BOT)).toEqual(["Bip", "Zoé", "Zig"]);
  expect(names(person("bip", FOX), BOT, BOT)).toEqual(["bip", "Zig", "Odo"]);
  expect(new Set(people(...Array(12).fill(BOT)).map(({ face }) => face)).size).toBe(12);
});

test("a player's colour is their face's, unless someone before them has it", () => {
  const colours = people(BOT, person("A", FOX), person("B", OWL), person("C", CAT)).map(({ colour }) => colour);
  expect(colours).toEqual(["red", "sky", "green", "blue"]);
});

test("people on one screen get their wishes, and no two get one character", () => {
  const characters = facesFor([null, FOX, FOX, OWL]).map(({ character }) => character);
  expect(characters).toEqual(["cat", "fox", "dog", "owl"]);
});
