import { beforeEach, expect, test } from "vitest";
import type { SeatInfo, TableInfo } from "../../generated/tables";
import { newStorage } from "../../kit/storage.fake";
import { loaded, saved } from "../../play/progress/file.fake";
import game from "../game";
import { NO_TABLE } from "../noTable";
import { withRivals } from "./casting";
import { countGame, DAILY_RIVALS } from "./counting";
import { begunLate, dailyOf, daysOnTime, hintedGames, progress, type RatedGame } from "./progress";
import text from "./progress-v1.json?raw";
import { fairOpponent, LEVELS, ratingAfter, ratingOfLevel } from "./rating";

const content = JSON.parse(text);
const DAY = "2026-12-29";

beforeEach(() => void newStorage());

/** Plays a game alone to its end. The bots score 5. */
function finish(
  id: string,
  levels: string[],
  points: number,
  { resigned = false, ...table }: Partial<TableInfo> & { resigned?: boolean } = {},
) {
  const me: SeatInfo = { kind: "person", name: "Léa", twin: 1, face: null, bot: null, resigned, host: true };
  const seats = [me, ...levels.map((bot): SeatInfo => ({ ...me, kind: "bot", bot, resigned: false }))];
  const result = { scores: [points, ...levels.map(() => 5)], winners: [] };
  countGame({ ...NO_TABLE, id, seats, result, ...table }, { seats: [0], host: true });
}

const finishDaily = (id: string, points: number, resigned = false) =>
  finish(id, DAILY_RIVALS, points, { options: { daily: DAY }, resigned });

test.each(LEVELS)("someone as good as %s is soon offered a level near it", (level) => {
  const games: RatedGame[] = [];
  let owed = 0.5;
  for (let at_ms = 0; at_ms < 20; at_ms++) {
    const opponent = fairOpponent(ratingAfter(games));
    owed += 1 / (1 + 10 ** ((ratingOfLevel(opponent) - ratingOfLevel(level)) / 400));
    games.push({ id: "", at_ms, against: [[opponent, owed >= 1 ? 1 : 0]] });
    owed %= 1;
  }
  expect(Math.abs(ratingAfter(games) - ratingOfLevel(level))).toBeLessThan(150);
});

test("the form's first opponent is the ladder's", () => {
  expect(game.suggestedBot()).toBe("beginner");
  finish("a", ["beginner"], 9);
  expect(game.suggestedBot()).toBe("easy");
});

test("no run of defeats takes a rating below 100", () => {
  for (let each = 0; each < 200; each++) finish(`${each}`, ["beginner"], 0);
  expect(ratingAfter(progress.value.games)).toBe(100);
});

test.each(["sharp", "strong", "hard"])("a win against a light %s gains less than a full one", (level) => {
  const [full = 0, light = 0] = [[], [level]].map((levels) => {
    newStorage();
    for (const id of "abc") finish(id, ["normal"], 9, { light: levels });
    finish("d", [level], 9, { light: levels });
    return ratingAfter(progress.value.games);
  });
  expect(light).toBeLessThan(full);
});

test("a game with a hint is not rated", () => {
  hintedGames.add(["a"]);
  finish("a", ["hard"], 9);
  expect(progress.value.games).toEqual([]);
});

test("the 1,001st game drops none", () => {
  progress.set({
    games: Array.from({ length: 1000 }, (_, at_ms) => ({ id: `${at_ms}`, at_ms, against: [] })),
    dailies: [],
  });
  finish("last", ["easy"], 9);
  expect(progress.value.games).toHaveLength(1001);
});

test("a day's score is that of its first game played to the end", () => {
  finishDaily("a", 0, true);
  expect(progress.value.dailies).toEqual([]);
  finishDaily("b", 8);
  finishDaily("c", 30);
  expect(progress.value.dailies).toMatchObject([{ id: "b", points: 8, place: 1 }]);
});

test("a past deal earns a score, but no streak", () => {
  begunLate.set({ [DAY]: "a" });
  finishDaily("a", 8);
  expect([dailyOf(DAY)?.points, daysOnTime()]).toEqual([8, []]);
});

test("the rematch of a past deal earns no streak either", () => {
  begunLate.set({ [DAY]: "a" });
  finish("b", DAILY_RIVALS, 8, { options: { daily: DAY }, earlier: ["a"] });
  expect([dailyOf(DAY)?.points, daysOnTime()]).toEqual([8, []]);
});

test("a rival is rated as their level", () => {
  finish("a", ["easy:racer"], 9);
  expect(progress.value.games[0]?.against).toEqual([["easy", 1]]);
});

test("each bot of a lone game is another rival", () => {
  const seats = ["open", "bot:hard", "bot:hard", "bot:mine"];
  expect(withRivals(seats)).toEqual(["open", "bot:hard:spoiler", "bot:hard:glutton", "bot:mine"]);
});

test("a file never lowers a day's score", async () => {
  progress.set({ games: [], dailies: [{ day: DAY, at_ms: 1, points: 0, place: 3 }] });
  const earlier = await saved();
  newStorage();
  finishDaily("b", 8);
  await loaded(earlier);
  expect(dailyOf(DAY)?.points).toBe(8);
});

test("the sample of version 1 loads whole, once, and travels on", async () => {
  expect(await loaded(text)).toEqual({ gains: ["1 rated game", "1 daily deal"], troubles: [] });
  expect(await loaded(text)).toEqual({ gains: [], troubles: [] });
  const file = await saved();
  newStorage();
  await loaded(file);
  expect(progress.value).toEqual(content.huns);
});

test.each([5, { games: [] }, { games: [{}], dailies: [] }, { games: [], dailies: [{ day: "2027-02-30" }] }])(
  "a damaged part refuses the whole file (%#)",
  async (huns) => expect(await loaded(JSON.stringify({ ...content, huns }))).toBe("damaged"),
);
