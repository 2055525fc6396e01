import type { Colour, CubesEvent } from "../../generated/huns";
import type { Telling } from "../telling";
import { type Happening, seatOf, undone } from "./story";

export interface Line {
  /** The place in the story of the first happening that it tells. */
  at: number;
  text: string;
  /** A `cue` announces a card that the next line names again. */
  kind: "round" | "turn" | "detail" | "cue";
  /** It belongs in a short account of the turn. */
  notable: boolean;
  seat: number | undefined;
  colour: Colour | undefined;
}

const KINDS: Partial<Record<Happening["type"], Line["kind"]>> = { round: "round", die: "turn", effect: "cue" };

function cubesSentence(event: CubesEvent, telling: Telling): string | undefined {
  const { told, cubes, symbols } = telling.words;
  const name = telling.player(event.seat);
  const load = cubes(event.count, event.colour);
  switch (event.why) {
    case "plunder":
      return undefined;
    case "steal":
      return told.steal(name, load, telling.player(event.source.seat ?? -1));
    case "load":
      return told.load(name, load, event.wagon ? symbols[event.wagon.symbol] : "");
    case "fill":
      return told.fill(name, load, telling.card(event.target.card));
    default:
      return told[event.why](name, load);
  }
}

function sentence(event: Happening, telling: Telling): string | undefined {
  const { words } = telling;
  const { told } = words;
  const name = telling.player(seatOf(event) ?? -1);
  const because = (text: string | undefined, cause: string) => (text && cause ? `${text} (${cause})` : text);
  switch (event.type) {
    case "die": {
      const { count, colour, face, changes } = event;
      const deed =
        event.use === "draw" ? told.draws(name, count, colour) : told.plunders(name, words.cubes(count, colour));
      const due = changes.reduce((sum, { by }) => sum + by, face);
      return because(deed, telling.sum(face, changes, due - count));
    }
    case "cubes":
      return because(cubesSentence(event, telling), event.source.at === "hand" ? "" : telling.card(event.card));
    case "dispatch":
      return told.dispatch(name, words.symbols[event.wagon.symbol]);
    case "wagon_taken":
      return because(
        told.wagon(name, words.symbols[event.wagon.symbol], event.display === null),
        telling.card(event.card),
      );
    case "curse":
      return told.curse(name, telling.card(event.card), telling.player(event.victim));
    case "keep":
    case "accept":
    case "flee":
    case "raid":
    case "filled":
    case "effect":
    case "skipped":
      return told[event.type](name, telling.card(event.card));
    case "resign":
    case "undo":
    case "stand_in":
    case "timed_out":
    case "back":
      return told[event.type](name);
    case "over":
      return words.labelled(words.gameOver, telling.ending(event.outcome.ending));
    default:
      return undefined;
  }
}

function isNotable(event: Happening): boolean {
  if (event.type === "die") return event.use === "plunder";
  if (event.type === "keep") return event.placed !== null;
  if (event.type === "cubes") return event.why === "steal";
  return ["dispatch", "curse", "flee", "raid"].includes(event.type);
}

function sameLoad(one: CubesEvent, other: CubesEvent): boolean {
  const key = ({ why, seat, colour, target }: CubesEvent) => [why, seat, colour, target.index].join();
  return one.why === "load" && key(one) === key(other);
}

/** The story in sentences. Cubes loaded one by one on a wagon make one sentence; the deal of wagons makes none. */
export function linesOf(story: Happening[], telling: Telling): Line[] {
  const lines: Line[] = [];
  let last: Happening | undefined;
  let dealing = true;
  const gone = undone(story);
  for (const [index, happening] of story.entries()) {
    if (gone.has(index)) continue;
    if (happening.type === "round" || happening.type === "cubes") dealing = false;
    if (dealing && happening.type === "wagon_taken") continue;
    let event = happening;
    let at = index;
    if (event.type === "cubes" && last?.type === "cubes" && sameLoad(event, last)) {
      event = { ...event, count: event.count + last.count };
      at = lines.pop()?.at ?? index;
    }
    const told = sentence(event, telling);
    const text = event.type === "round" ? telling.words.round(event.round) : told && `${told}.`;
    if (!text) continue;
    const kind = KINDS[event.type] ?? "detail";
    const colour = event.type === "die" ? event.colour : undefined;
    lines.push({ at, text, kind, notable: isNotable(event), seat: seatOf(event), colour });
    last = event;
  }
  return lines;
}

/** What was told from the first die that someone else took after these seats' last one. */
export function since(lines: Line[], seats: number[]): Line[] {
  const mine = (line: Line) => seats.includes(line.seat ?? -1);
  const lastDie = lines.findLastIndex((line) => line.kind === "turn" && mine(line));
  const nextDie = lines.findIndex((line, index) => index > lastDie && line.kind === "turn");
  return nextDie < 0 ? [] : lines.slice(nextDie);
}
