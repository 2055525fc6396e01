import type { Board, Camp, Colour, Counts, CubesEvent, Spot } from "../../generated/huns";
import { tally } from "../model";
import { type PublicEvent, undone } from "./story";

function add(counts: Counts, colour: Colour, by: number): void {
  const count = (counts[colour] ?? 0) + by;
  if (count) counts[colour] = count;
  else delete counts[colour];
}

function campAt(board: Board, seat: number | undefined): Camp {
  const camp = board.seats[seat ?? -1];
  if (!camp) throw new Error(`This game has no seat ${seat}.`);
  return camp;
}

function moveCubes(board: Board, event: CubesEvent, spot: Spot, by: number): void {
  if (spot.at === "reserve") add(board.reserve, event.colour, by);
  else if (spot.at === "hand") add(board.holding, event.colour, by);
  else if (spot.at === "wagon") {
    if (event.wagon) campAt(board, spot.seat).wagons[spot.index ?? 0] = event.wagon;
  } else {
    const card = campAt(board, spot.seat).cards.find(({ id }) => id === spot.card);
    if (card) add(card.cubes, event.colour, by);
  }
}

/** Changes `board` in place. Whatever it may change later is copied, so the events stay as they came. */
function apply(board: Board, event: PublicEvent): void {
  switch (event.type) {
    case "round":
      Object.assign(board, {
        round: event.round,
        first: event.first,
        turn: 0,
        active: event.first,
        dice: { ...event.dice },
      });
      break;
    case "turn":
      Object.assign(board, { turn: event.turn, active: event.seat });
      break;
    case "die":
      if (!event.card) delete board.dice[event.colour];
      break;
    case "die_turned":
      board.dice[event.colour] = event.face;
      break;
    case "swap":
      campAt(board, event.seat).wagons[event.index] = event.wagon;
      board.display[event.display] = event.given;
      for (const [colour, count] of tally(event.returned)) add(board.reserve, colour, count);
      break;
    case "stash":
      add(campAt(board, event.seat).stash[event.source], event.colour, -event.count);
      add(campAt(board, event.seat).stash[event.target], event.colour, event.count);
      break;
    case "news":
      Object.assign(board, structuredClone(event.board));
      break;
    case "passed": {
      const camp = campAt(board, event.seat);
      camp.cards = camp.cards.filter(({ id }) => id !== event.card);
      board.curse = event.card;
      break;
    }
    case "cubes":
      moveCubes(board, event, event.source, -event.count);
      moveCubes(board, event, event.target, event.count);
      break;
    case "dispatch": {
      const camp = campAt(board, event.seat);
      camp.wagons.splice(event.index, 1);
      camp.dispatched.push(event.wagon.symbol);
      for (const [colour, count] of tally(event.wagon.cubes)) add(camp.stash[event.wagon.symbol], colour, count);
      break;
    }
    case "wagon_taken":
      campAt(board, event.seat).wagons.splice(event.index, 0, event.wagon);
      if (event.display === null) board.pile -= 1;
      else board.display.splice(event.display, 1);
      break;
    case "wagon_shown":
      board.pile -= 1;
      board.display.splice(event.index, 0, event.wagon);
      break;
    case "draw":
      add(board.decks, event.deck, -event.count);
      board.looking = event.count;
      break;
    case "keep":
      add(board.decks, event.deck, event.returned);
      board.looking = 0;
      if (event.placed) campAt(board, event.seat).cards.push(structuredClone(event.placed));
      else board.curse = event.card;
      break;
    case "curse":
      campAt(board, event.victim).cards.push(structuredClone(event.placed));
      board.curse = null;
      break;
    case "status": {
      const camp = campAt(board, event.seat);
      camp.cards = camp.cards.map((card) => (card.id === event.placed.id ? structuredClone(event.placed) : card));
      break;
    }
    case "score":
      campAt(board, event.seat).score = event.score;
      break;
    case "resign":
      campAt(board, event.seat).resigned = true;
      break;
    case "over":
      board.over = true;
      break;
  }
}

/** The board once all of `story` has happened; undefined before its start. */
export function fold(story: PublicEvent[]): Board | undefined {
  const gone = undone(story);
  const from = story.findIndex((event) => event.type === "start");
  const start = story[from];
  if (start?.type !== "start") return undefined;
  const board = structuredClone(start.board);
  for (const [place, event] of story.entries()) if (place > from && !gone.has(place)) apply(board, event);
  return board;
}
