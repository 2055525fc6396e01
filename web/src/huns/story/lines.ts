import type { Colour, CubesEvent } from "../../generated/huns";
import type { Wording } from "../wording";
import { type PublicEvent, seatOf, undone } from "./story";

export interface Line {
  /** The place in the story of the first event that it tells. */
  at: number;
  text: string;
  /** A `cue` announces a card that the next line names again. */
  kind: "round" | "turn" | "detail" | "cue";
  /** It belongs in a short account of the turn. */
  notable: boolean;
  seat: number | undefined;
  colour: Colour | undefined;
}

const KINDS: Partial<Record<PublicEvent["type"], Line["kind"]>> = { round: "round", die: "turn", effect: "cue" };

function cubesSentence(event: CubesEvent, wording: Wording): string | undefined {
  const { told, cubes, symbols } = wording.words;
  const name = wording.player(event.seat);
  const load = cubes(event.count, event.colour);
  switch (event.why) {
    case "plunder":
      return undefined;
    case "steal":
      return told.steal(name, load, wording.player(event.source.seat ?? -1));
    case "load":
      return told.load(name, load, event.wagon ? symbols[event.wagon.symbol] : "");
    case "fill":
      return told.fill(name, load, wording.card(event.target.card));
    default:
      return told[event.why](name, load);
  }
}

function sentence(event: PublicEvent, wording: Wording): string | undefined {
  const { words } = wording;
  const { told } = words;
  const name = wording.player(seatOf(event) ?? -1);
  const because = (text: string | undefined, cause: string) => (text && cause ? `${text} (${cause})` : text);
  switch (event.type) {
    case "die": {
      const { count, colour, plundered, face, changes } = event;
      const load = words.cubes(count, plundered ?? colour);
      const deed = event.use === "draw" ? told.draws(name, count, colour) : told.plunders(name, load);
      const due = changes.reduce((sum, { by }) => sum + by, face);
      const causes = [wording.card(event.card), wording.sum(face, changes, due - count)];
      return because(plundered ? told.withDie(deed, colour) : deed, causes.filter(Boolean).join(", "));
    }
    case "draw":
      return event.card && because(told.draws(name, event.count, event.deck), wording.card(event.card));
    case "die_turned":
      return (event.rolled ? told.rolled : told.turned)(name, event.colour, event.before, event.face);
    case "swap": {
      const { given, wagon, returned } = event;
      return told.swap(name, words.symbols[given.symbol], words.symbols[wagon.symbol], wording.counts(returned));
    }
    case "stash": {
      const { count, colour, source, target } = event;
      return told.stash(name, words.cubes(count, colour), words.symbols[source], words.symbols[target]);
    }
    case "news":
      return because(
        event.says[wording.language].replace("{name}", () => name),
        wording.card(event.card),
      );
    case "cubes":
      return because(cubesSentence(event, wording), event.source.at === "hand" ? "" : wording.card(event.card));
    case "dispatch":
      return told.dispatch(name, words.symbols[event.wagon.symbol]);
    case "wagon_taken":
      return because(
        told.wagon(name, words.symbols[event.wagon.symbol], event.display === null),
        wording.card(event.card),
      );
    case "curse":
      return told.curse(name, wording.card(event.card), wording.player(event.victim));
    case "keep":
    case "accept":
    case "flee":
    case "raid":
    case "use":
    case "lifted":
    case "readied":
    case "discarded":
    case "passed":
    case "filled":
    case "effect":
    case "skipped":
      return told[event.type](name, wording.card(event.card));
    case "resign":
    case "undo":
    case "stand_in":
    case "timed_out":
    case "back":
    case "default":
      return told[event.type](name);
    case "over":
      return words.labelled(words.gameOver, wording.ending(event.outcome.ending));
    default:
      return undefined;
  }
}

function isNotable(event: PublicEvent): boolean {
  if (event.type === "die") return event.use === "plunder";
  if (event.type === "keep") return event.placed !== null;
  if (event.type === "cubes") return event.why === "steal";
  return ["dispatch", "curse", "flee", "raid", "die_turned", "swap", "news", "default"].includes(event.type);
}

function sameLoad(one: CubesEvent, other: CubesEvent): boolean {
  const key = ({ why, seat, colour, target }: CubesEvent) => [why, seat, colour, target.index].join();
  return one.why === "load" && key(one) === key(other);
}

/** The story in sentences. Cubes loaded one by one on a wagon make one sentence; the deal of wagons makes none. */
export function linesOf(story: PublicEvent[], wording: Wording): Line[] {
  const lines: Line[] = [];
  let last: PublicEvent | undefined;
  let dealing = true;
  const defaulted = new Set<number>();
  const gone = undone(story);
  for (const [index, next] of story.entries()) {
    if (gone.has(index)) continue;
    if (next.type === "round" || next.type === "cubes") dealing = false;
    if (dealing && next.type === "wagon_taken") continue;
    // One question may take several answers, such as one for each cube.
    if (next.type === "die") defaulted.clear();
    if (next.type === "default") {
      if (defaulted.has(next.seat)) continue;
      defaulted.add(next.seat);
    }
    let event = next;
    let at = index;
    if (event.type === "cubes" && last?.type === "cubes" && sameLoad(event, last)) {
      event = { ...event, count: event.count + last.count };
      at = lines.pop()?.at ?? index;
    }
    const told = sentence(event, wording);
    const text = event.type === "round" ? wording.words.round(event.round) : told && `${told}.`;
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
