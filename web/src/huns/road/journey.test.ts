import { beforeEach, expect, test } from "vitest";
import type { View } from "../../generated/huns";
import type { SeatInfo, TableInfo } from "../../generated/tables";
import { newStorage } from "../../kit/storage.fake";
import { NO_TABLE } from "../noTable";
import { countGame } from "../solo/counting";
import { progress } from "../solo/progress";
import { beginRun, countStage, journey, runOf, runs } from "./journey";

beforeEach(() => void newStorage());

function finish(id: string, stage: number, won: boolean, { cards = ["lasso_2"], seed = 4, seats = [0] } = {}) {
  const me: SeatInfo = { kind: "person", name: "Léa", twin: 1, face: null, bot: null, resigned: false, host: true };
  const table: TableInfo = {
    ...NO_TABLE,
    id,
    options: { road: { seed, stage, card: null, help: 0 } },
    seats: [me, { ...me, kind: "bot", bot: "easy" }],
    result: { scores: [1, 1], winners: [won ? 0 : 1] },
  };
  const held = [...cards.map((id) => ({ id, deck: "blue" })), { id: "fog", deck: "black" }];
  countStage(table, { seats, host: true }, { seats: [{ cards: held }] } as View);
  countGame(table, { seats, host: true });
}

test("a win counts once, offers the camp's cards but no curse, and leaves the rating alone", () => {
  finish("a", 0, true);
  finish("a", 0, true);
  expect(runs()).toEqual([{ seed: 4, stage: 1, played: 1, help: 0, spoils: ["lasso"] }]);
  expect(progress.value.games).toEqual([]);
});

test("losses keep the stage and the card, and earn up to three wagons", () => {
  finish("a", 0, true);
  for (const id of "bcde") finish(id, 1, false);
  expect(runOf(4)).toMatchObject({ stage: 1, help: 3, spoils: ["lasso"] });
});

test("a spectator gets nothing", () => {
  finish("a", 0, true, { seats: [] });
  expect(runs()).toEqual([]);
});

test("two devices' roads merge with nothing lost", () => {
  finish("a", 0, true, { cards: ["mint"] });
  finish("b", 0, true, { seed: 8 });
  const other = journey.value;
  newStorage();
  finish("c", 0, true);
  journey.add(other);
  journey.add(other);
  expect([runOf(4).spoils.sort(), runOf(4).played, runOf(8).stage]).toEqual([["lasso", "mint"], 2, 1]);
});

test("a second run takes the seed with the opposite twists", () => {
  beginRun();
  beginRun();
  const [second = 0, first = 0] = runs().map(({ seed }) => seed);
  expect([first % 2, second - first]).toEqual([0, 1]);
});
