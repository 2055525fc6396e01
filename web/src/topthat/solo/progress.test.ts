import { beforeEach, expect, test, vi } from "vitest";
import { newStorage } from "../../kit/storage.fake";
import { streaks } from "../../play/progress/days";
import { readProgress } from "../../play/progress/file";
import { loaded, saved } from "../../play/progress/file.fake";
import { type Deck, decks } from "../kept";
import { merged, type Progress } from "./earned";
import { progress } from "./progress";
import text from "./progress-v1.json?raw";

let storage = newStorage();
beforeEach(() => {
  storage = newStorage();
});

const content = JSON.parse(text);
const { format, version, ...sample } = content as Progress & Record<"format" | "version", unknown>;
const changed = (change: object) => JSON.stringify({ ...content, ...change });

test("the sample of version 1 loads whole, and travels on", async () => {
  expect(await loaded(text)).toEqual({ gains: ["3 puzzles", "1 star", "2 days", "2 timed runs"], troubles: [] });
  const file = await saved();
  newStorage();
  await loaded(file);
  expect(progress.value).toEqual(sample);
});

test("with storage full, a file is not said to be added", async () => {
  storage.isFull = true;
  expect(await loaded(text)).toEqual({ gains: [], troubles: [expect.stringContaining("storage is full")] });
  expect(progress.value.solved).toEqual([]);
  storage.isFull = false;
  expect(await loaded(text)).toMatchObject({ troubles: [] });
});

test("both devices' decks survive a file, each with what its stars mean", async () => {
  const theirs: Deck = { stars: "empty", cards: ["hat* cup"] };
  const ours: Deck = { stars: "full", cards: ["hat* cup"] };
  decks.set([theirs]);
  const file = await saved();
  newStorage();
  decks.set([ours]);
  expect(await loaded(file)).toEqual({ gains: ["1 deck"], troubles: [] });
  await loaded(file);
  expect(decks.value).toEqual([ours, theirs]);
});

test("a deck that was only a list of cards keeps the meaning that its device gave it", async () => {
  storage.texts.set("tablee.topthat.deck", '["hat* cup", 7]').set("tablee.topthat.stars", '"empty"');
  vi.resetModules();
  const kept = await import("../kept");
  kept.chosenStars.set("full");
  expect(kept.decks.value).toEqual([{ stars: "empty", cards: ["hat* cup"] }]);
});

test.each([
  ["unreadable", ""],
  ["unreadable", text.slice(0, 120)],
  ["unreadable", "[".repeat(500_000)],
  ["foreign", "null"],
  ["foreign", '{"game": "chess"}'],
  ["newer", changed({ version: 3 })],
  ["newer", changed({ version: 2, kept: { "topthat.deck@9": [] }, games: [] })],
  ["damaged", changed({ version: 2 })],
  ["damaged", changed({ version: 2, kept: {}, games: [{}] })],
  ["damaged", changed({ version: "one" })],
  ["damaged", changed({ solved: ["<b>hat</b>"] })],
  ["damaged", changed({ solved: [""] })],
  ["damaged", changed({ days: ["2026-02-30"] })],
  ["damaged", changed({ days: undefined })],
  ["damaged", changed({ runs: [{ level: "easy", ms: -1, day: "2026-12-24" }] })],
  ["damaged", changed({ runs: [null] })],
])("refused as %s (%#)", async (refusal, file) => {
  expect(await loaded(file)).toBe(refusal);
});

test("a file over 200 MB is not read", async () => {
  expect(await readProgress(new Blob([text, ...Array(200).fill(new Blob([" ".repeat(1_000_000)]))]))).toBe("tooLarge");
});

test("merging keeps all of both, in either order, and twice changes nothing", () => {
  const runs = [1, 2, 3, 4, 50].map((seconds) => ({ level: "easy" as const, ms: seconds * 1000, day: "2027-01-01" }));
  const other = { solved: ["coin rabbit", "hat cup"], unaided: ["coin rabbit"], days: ["2027-01-01"], runs };
  const both = merged(sample, other);
  expect(both.solved).toEqual(["coin rabbit", "hat cup", "hat cup* ~tube", "tube coin"]);
  expect(both.unaided).toEqual(["coin rabbit", "tube coin"]);
  expect(both.days).toHaveLength(3);
  expect(both.runs.map(({ ms }) => ms)).toEqual([1000, 2000, 3000, 4000, 41250, 50000, 183004]);
  expect(merged(other, sample)).toEqual(both);
  expect(merged(both, other)).toEqual(both);
});

test("damaged storage keeps what is sound", () => {
  storage.texts.set("tablee.topthat.progress", JSON.stringify({ solved: [7, "hat cup"], runs: "?" }));
  expect(progress.value).toEqual({
    solved: ["hat cup"],
    unaided: [],
    days: [],
    runs: [],
  });
});

test("a streak crosses months, and ends only once a day has been missed", () => {
  const days = ["2028-03-01", "2028-02-28", "2028-02-29", "2028-02-20"];
  expect(streaks(days, "2028-03-01")).toEqual({ current: 3, longest: 3 });
  expect(streaks(days, "2028-03-02").current).toBe(3);
  expect(streaks(days, "2028-03-03")).toEqual({ current: 0, longest: 3 });
});
