import { beforeEach, expect, test } from "vitest";
import { newStorage } from "../../../kit/storage.fake";
import type { Joiner } from "../../../link/device";
import { loaded, saved } from "../../../play/progress/file.fake";
import { addProgress, noteHint, progress, solving, tutored } from "../progress";
import released from "../progress-v1.json?raw";
import { addPlayer, chosen, giveUnnamedTo, isShared, playing, remove, rename, roster } from "./roster";

const LEA: Joiner = { name: "Léa", face: { character: "fox", colour: "blue" } };
const TOM: Joiner = { name: "Tom", face: { character: "owl", colour: "green" } };

let storage = newStorage();
beforeEach(() => {
  storage = newStorage();
});

const solve = (card: string) => addProgress(solving(card));
const solvedBy = () => roster().map(({ name, progress }) => [name, progress.solved]);
const choose = (who: Joiner) => chosen.set(roster().find(({ name }) => name === who.name)?.id as string);

function twoChildren() {
  solve("hat cup");
  addPlayer(TOM, LEA);
  solve("tube coin");
}

test("what a lone player stored stays theirs when someone is added", () => {
  const { format, version, ...earned } = JSON.parse(released);
  storage.texts.set("tablee.topthat.progress", JSON.stringify(earned)).set("tablee.topthat.tutored", "true");
  expect([isShared(), progress.value, tutored.value]).toEqual([false, earned, true]);
  noteHint("hat cup");
  addPlayer(TOM, LEA);
  expect([playing().name, progress.value.days, tutored.value]).toEqual(["Tom", [], false]);
  expect(solving("hat cup")).toEqual({ unaided: ["hat cup"] });
  choose(LEA);
  expect([roster().length, progress.value, tutored.value]).toEqual([2, earned, true]);
  expect(solving("hat cup")).toEqual({ solved: ["hat cup"] });
});

test("with storage full, adding someone erases nothing", () => {
  solve("hat cup");
  const setItem = localStorage.setItem.bind(localStorage);
  localStorage.setItem = (key, text) => {
    if (key.endsWith("players")) throw new Error("full");
    setItem(key, text);
  };
  addPlayer(TOM, LEA);
  expect(storage.texts.get("tablee.topthat.progress")).toContain("hat cup");
  localStorage.setItem = setItem;
  remove(playing().id);
});

test("a file carries every child, and merges each with their own, under the later name", async () => {
  twoChildren();
  const first = await saved();
  solve("cup coin");
  rename(playing().id, { ...TOM, name: "Thomas" });
  const second = await saved();
  newStorage();
  expect(await loaded(first)).toEqual({ gains: ["2 players", "2 puzzles", "2 stars"], troubles: [] });
  choose(TOM);
  solve("hat coin");
  await loaded(second);
  expect(await loaded(first)).toEqual({ gains: [], troubles: [] });
  expect(solvedBy()).toEqual([
    ["Léa", ["hat cup"]],
    ["Thomas", ["cup coin", "hat coin", "tube coin"]],
  ]);
});

test("a child added on two devices is one child, and a namesake with another face is not", async () => {
  twoChildren();
  const file = await saved();
  newStorage();
  solve("cup coin");
  addPlayer({ name: "Tom", face: { character: "bear", colour: "red" } }, LEA);
  await loaded(file);
  expect(solvedBy()).toEqual([
    ["Léa", ["cup coin", "hat cup"]],
    ["Tom", []],
    ["Tom", ["tube coin"]],
  ]);
});

test("a child who was joined across two devices stays one under another name", async () => {
  twoChildren();
  const file = await saved();
  newStorage();
  solve("cup coin");
  addPlayer(TOM, LEA);
  await loaded(file);
  rename(playing().id, { ...TOM, name: "Thomas" });
  expect(await loaded(file)).toEqual({ gains: [], troubles: [] });
  expect(roster().map(({ name }) => name)).toEqual(["Léa", "Thomas"]);
});

test("a file does not change who is playing", async () => {
  twoChildren();
  const file = await saved();
  newStorage();
  await loaded(file);
  solve("cup coin");
  await loaded(released);
  expect(playing().name).toBe("Léa");
});

test("a lone player's file stays apart on a shared device, until it is given to someone", async () => {
  twoChildren();
  await loaded(released);
  expect(roster().map(({ name, progress }) => `${name} ${progress.solved.length}`)).toEqual([
    "Léa 1",
    "Tom 1",
    "null 3",
  ]);
  giveUnnamedTo(playing().id);
  expect([roster().length, playing().name, progress.value.runs.length]).toEqual([2, "Tom", 2]);
});

test("removing a child leaves the others, and removing the last leaves a lone player", () => {
  twoChildren();
  remove(playing().id);
  expect(solvedBy()).toEqual([["Léa", ["hat cup"]]]);
  remove(playing().id);
  expect([isShared(), solvedBy()]).toEqual([false, [[null, []]]]);
});

test("one damaged entry costs a child only that entry, and a damaged file is refused", async () => {
  twoChildren();
  const file = await saved();
  const key = "tablee.topthat.players";
  storage.texts.set(key, (storage.texts.get(key) as string).replace('["hat cup"', '[7,"hat cup"'));
  expect(solvedBy()[0]).toEqual(["Léa", ["hat cup"]]);
  expect(await loaded(file.replace('"owl"', '"<b>"'))).toBe("damaged");
});
