import { expect, test } from "vitest";
import { parseProgress, writeProgress } from "../../shell/progress/file";
import { addProgress, type RatedGame } from "./progress";
import text from "./progress-v1.json?raw";
import { fairOpponent, LEVELS, ratingAfter, ratingOfLevel } from "./rating";

const content = JSON.parse(text);

test.each(LEVELS)("someone as good as %s is soon offered a level near it", (level) => {
  const games: RatedGame[] = [];
  let owed = 0.5;
  for (let at_ms = 0; at_ms < 20; at_ms++) {
    const opponent = fairOpponent(ratingAfter(games));
    owed += 1 / (1 + 10 ** ((ratingOfLevel(opponent) - ratingOfLevel(level)) / 400));
    games.push({ id: "", at_ms, against: [[opponent, Math.floor(owed)]] });
    owed %= 1;
  }
  expect(Math.abs(ratingAfter(games) - ratingOfLevel(level))).toBeLessThan(150);
});

test("the sample is written back the same, and a day's first score stands", () => {
  expect(parseProgress(text)).toEqual(content);
  addProgress({ dailies: [{ ...content.huns.dailies[0], at_ms: 2e12, points: 99 }] });
  addProgress(content.huns);
  addProgress(content.huns);
  expect(JSON.parse(writeProgress())).toEqual(content);
});

test.each([5, { games: [] }, { games: [{}], dailies: [] }, { games: [], dailies: [{ day: "2027-02-30" }] }])(
  "a damaged part refuses the whole file (%#)",
  (huns) => expect(parseProgress(JSON.stringify({ ...content, huns }))).toBe("damaged"),
);
