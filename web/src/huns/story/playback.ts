import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useReducedMotion } from "../media";
import { type PublicEvent, seatOf } from "./story";

/** How long the board rests on an event: on one of this device's seats, then on someone else's. */
const PAUSES_MS: Partial<Record<PublicEvent["type"], [number, number]>> = {
  round: [700, 700],
  turn: [0, 350],
  die: [0, 1000],
  cubes: [280, 520],
  dispatch: [600, 1000],
  wagon_taken: [0, 700],
  keep: [0, 1700],
  curse: [0, 1300],
  accept: [0, 900],
  flee: [0, 900],
  raid: [0, 1500],
  use: [0, 1300],
  die_turned: [600, 1100],
  swap: [0, 1100],
  stash: [0, 900],
  lifted: [500, 1100],
  readied: [500, 1100],
  discarded: [0, 1100],
  filled: [500, 1100],
  effect: [700, 1200],
  skipped: [900, 900],
};

const LONE_CARD_MS = 2200;

/** Further behind than this, as after a phone's sleep, the board jumps to the present. */
const BACKLOG = 160;

function pauseOn(event: PublicEvent, seats: number[]): number {
  const own = seats.includes(seatOf(event) ?? -1);
  // A card that was drawn alone is played unasked, so this is its player's first sight of it.
  if (own && event.type === "keep" && event.placed && event.returned === 0) return LONE_CARD_MS;
  return PAUSES_MS[event.type]?.[own ? 0 : 1] ?? 0;
}

interface Position {
  from: number;
  shown: number;
  pause: number;
}

function next(story: PublicEvent[], from: number, seats: number[]): Position {
  for (const [offset, event] of story.slice(from).entries()) {
    const pause = pauseOn(event, seats);
    if (pause) return { from, shown: from + offset + 1, pause };
  }
  return { from, shown: story.length, pause: 0 };
}

export interface Playback {
  /** How much of the story the board shows. */
  shown: number;
  /** Where the latest step began. */
  from: number;
  /** The board is behind the game, so it must ask nothing. */
  playing: boolean;
  skip(): void;
}

/** Lets the story out at a pace that can be followed. What had happened before the page opened is not played. */
export function usePlayback(story: PublicEvent[], seats: number[]): Playback {
  const end = { from: story.length, shown: story.length, pause: 0 };
  const [position, setPosition] = useState<Position>(end);
  const instant = useReducedMotion() || document.hidden || story.length - position.shown > BACKLOG;
  const behind = position.shown < story.length;

  useLayoutEffect(() => {
    if (behind && instant) setPosition(end);
    else if (behind && !position.pause) setPosition(next(story, position.shown, seats));
  }, [position, story.length, instant]);
  useEffect(() => {
    if (!position.pause) return;
    const timer = setTimeout(
      () => setPosition((now) => (now === position ? { ...now, pause: 0 } : now)),
      position.pause,
    );
    return () => clearTimeout(timer);
  }, [position]);

  const { shown, from, pause } = instant ? end : position;
  return { shown, from, playing: pause > 0 || shown < story.length, skip: () => setPosition(end) };
}
