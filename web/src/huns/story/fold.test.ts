// @ts-expect-error: Node's types are kept out of the pages' project
import { execFileSync } from "node:child_process";
// @ts-expect-error: likewise
import { platform } from "node:os";
import { expect, test } from "vitest";
import type { Board, Event, Material, View } from "../../generated/huns";
import { Wording } from "../wording";
import { fold } from "./fold";
import { linesOf } from "./lines";
import { storyOf, undone } from "./story";

const RANDOM_GAMES = `
import json, random, sys
sys.path.insert(0, "..")
from tablee.core.match import Moment, Move, Occupant, Start
from tablee.huns.table.match import RULES
from tests.huns.playing import WIDE_PACK

def game(seed):
    players, rng = 2 + seed % 3, random.Random(seed)
    setup = RULES.setup(players, {"pack": WIDE_PACK.to_json()} if seed > 1 else {}, seed, {})
    match, moment = RULES.open(setup), Moment(0, [Occupant()] * players)
    request, steps = Start(), []
    while True:
        events = match.act(request, moment).events
        steps.append({"events": events, "view": match.view([], 0)})
        if match.result:
            return {"material": RULES.material(setup), "steps": steps}
        seat = match.to_move
        undo = match.view([seat], 0)["can_undo"] and rng.random() < 0.05
        request = Move(seat, "undo" if undo else rng.choice(match.legal([seat])))

print(json.dumps([game(seed) for seed in range(5)]))
`;

const python = platform() === "win32" ? "../.venv/Scripts/python.exe" : "../.venv/bin/python";
const games: { material: Material; steps: { events: Event[]; view: View }[] }[] = JSON.parse(
  execFileSync(python, ["-c", RANDOM_GAMES], { encoding: "utf8", maxBuffer: 2 ** 27 }),
);

const storyAfter = (steps: { events: Event[] }[]) =>
  storyOf(steps.map(({ events }, version) => ({ version, events, notice: null })));

/** A colour that counts 0 may be there or not. */
const withoutZeros = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (_, each) => (each === 0 ? undefined : each)));

test("the folded events give the engine's board after every move", { timeout: 60_000 }, () => {
  for (const { steps } of games) {
    for (const [index, { view }] of steps.entries()) {
      const board = fold(storyAfter(steps.slice(0, index + 1))) as Board;
      expect(withoutZeros(board)).toEqual(
        withoutZeros(Object.fromEntries(Object.entries(view).filter(([key]) => key in board))),
      );
    }
  }
});

test.each(["en", "fr"] as const)("the log in %s has no gaps, and names each card that brings cubes", (language) => {
  for (const { material, steps } of games) {
    const wording = new Wording(material, ["A", "B", "C", "D"], language);
    const story = storyAfter(steps);
    const lines = linesOf(story, wording);
    expect(lines.filter(({ text }) => /undefined|NaN|\u2068\u2069| [ .]|\(\)/.test(text))).toEqual([]);
    const gone = undone(story);
    for (const [at, event] of story.entries()) {
      if (gone.has(at)) continue;
      if (event.type === "cubes" && event.card && (event.why === "gain" || event.why === "steal")) {
        expect(lines.find((line) => line.at === at)?.text).toContain(wording.card(event.card));
      }
    }
  }
});

test("the log reads as if the moves taken back had never been made", () => {
  for (const { material, steps } of games) {
    const straight: typeof steps = [];
    for (const step of steps) {
      if (step.events[0]?.type === "undo") straight.pop();
      else straight.push(step);
    }
    const wording = new Wording(material, ["A", "B", "C", "D"], "en");
    const read = (played: typeof steps) => linesOf(storyAfter(played), wording).map(({ text }) => text);
    expect(straight.length).toBeLessThan(steps.length);
    expect(read(steps)).toEqual(read(straight));
  }
});
