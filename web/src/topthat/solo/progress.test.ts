import { expect, test } from "vitest";
import { streaks } from "../../shell/progress/days";
import { parseProgress, readProgress, writeProgress } from "../../shell/progress/file";
import { merged, type Progress, salvage } from "./progress";
import text from "./progress-v1.json?raw";
import { progressPart } from "./store";

const content = JSON.parse(text);
const { format, version, ...sample } = content as Progress & Record<"format" | "version", unknown>;
const changed = (change: object) => JSON.stringify({ ...content, ...change });

test("the sample reads, and is written back the same", () => {
  expect(parseProgress(text)).toEqual(content);
  progressPart.load(content, "en");
  expect(parseProgress(writeProgress())).toMatchObject({ version, ...sample });
});

test.each([
  ["unreadable", ""],
  ["unreadable", text.slice(0, 120)],
  ["unreadable", "[".repeat(500_000)],
  ["foreign", "null"],
  ["foreign", '{"game": "chess"}'],
  ["newer", changed({ version: 2 })],
  ["damaged", changed({ version: "one" })],
  ["damaged", changed({ solved: ["<b>hat</b>"] })],
  ["damaged", changed({ solved: [""] })],
  ["damaged", changed({ days: ["2026-02-30"] })],
  ["damaged", changed({ days: undefined })],
  ["damaged", changed({ runs: [{ level: "easy", ms: -1, day: "2026-12-24" }] })],
  ["damaged", changed({ runs: [null] })],
])("refused as %s (%#)", (refusal, file) => {
  expect(parseProgress(file)).toBe(refusal);
});

test("a file over 1 MB is not read", async () => {
  expect(await readProgress(new Blob([text, " ".repeat(1_000_000)]))).toBe("tooLarge");
});

test("merging keeps the best of both, in either order, and twice changes nothing", () => {
  const runs = [1, 2, 3, 4, 50].map((seconds) => ({ level: "easy" as const, ms: seconds * 1000, day: "2027-01-01" }));
  const other = { solved: ["coin rabbit", "hat cup"], unaided: ["coin rabbit"], days: ["2027-01-01"], runs };
  const both = merged(sample, other);
  expect(both.solved).toEqual(["coin rabbit", "hat cup", "hat cup* ~tube", "tube coin"]);
  expect(both.unaided).toEqual(["coin rabbit", "tube coin"]);
  expect(both.days).toHaveLength(3);
  expect(both.runs.map(({ ms }) => ms)).toEqual([1000, 2000, 3000, 4000, 41250, 183004]);
  expect(merged(other, sample)).toEqual(both);
  expect(merged(both, other)).toEqual(both);
});

test("damaged storage keeps what is sound", () => {
  expect(salvage({ solved: [7, "hat cup"], runs: "?" })).toEqual({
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
