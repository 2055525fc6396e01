// Adds up the table's pauses and a person's taps, over the games that benchmarks/huns_pace.py sends.
import { text } from "node:stream/consumers";
import { isSpent, pauseOn } from "../src/huns/story/pace";

for (const [players, games] of Object.entries(JSON.parse(await text(process.stdin)))) {
  let [ms, taps, turns] = [0, 0, 0];
  for (const { move, previews, canUndo, events } of games.flat()) {
    for (const event of events) ms += pauseOn(event, [0]);
    turns += events.filter(({ type, seat, card }) => type === "die" && seat === 0 && !card).length;
    if (move && !(move === "end" && isSpent({ previews, can_undo: canUndo })))
      taps += /^(draw|plunder)/.test(move) ? 2 : 1;
  }
  const each = (total) => (total / games.length).toFixed(1);
  console.log(
    `${players} players: ${each(ms / 1000)} s of watching;`,
    `${each(taps)} taps in ${each(turns)} turns, or ${(taps / turns).toFixed(2)} a turn`,
  );
}
