import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSlowness } from "../Settings";
import { pauseOn } from "./pace";
import { afterLastTurn, type PublicEvent } from "./story";

/** Further behind than this, as after a phone's sleep, the board jumps to the present. */
const BACKLOG = 160;

interface Position {
  from: number;
  shown: number;
  pause: number;
}

function next(story: PublicEvent[], { from, shown }: Position, seats: number[]): Position {
  for (const [offset, event] of story.slice(shown).entries()) {
    const pause = pauseOn(event, seats);
    if (pause) return { from, shown: shown + offset + 1, pause };
  }
  return { from, shown: story.length, pause: 0 };
}

export interface Playback {
  /** How much of the story the board shows. */
  shown: number;
  /** Where the board last jumped to. */
  from: number;
  /** The board is behind the game, so it must ask nothing. */
  playing: boolean;
  skip(): void;
}

/**
 * Lets the story out at a pace that can be followed. What happened before the page opened, or while it was hidden, is
 * played only with `catchesUp`.
 */
export function usePlayback(story: PublicEvent[], seats: number[], catchesUp = false): Playback {
  const end = { from: story.length, shown: story.length, pause: 0 };
  function backTo(place: number): Position {
    const shown = Math.min(story.length, Math.max(place, story.length - BACKLOG));
    return { from: shown, shown, pause: 0 };
  }
  const [position, setPosition] = useState(() => (catchesUp ? backTo(afterLastTurn(story, seats)) : end));
  // Until here, even the moves of its own seats are news: a bot made them.
  const arrived = useRef(story.length).current;
  const seen = useRef(position.shown);
  const slowness = useSlowness();
  const instant = slowness === 0 || document.hidden || story.length - position.shown > BACKLOG;
  const behind = position.shown < story.length;

  useLayoutEffect(() => {
    if (behind && instant) setPosition(end);
    else if (behind && !position.pause) setPosition(next(story, position, position.shown < arrived ? [] : seats));
  }, [position, story.length, instant]);
  useEffect(() => {
    if (!catchesUp) return;
    if (!document.hidden) seen.current = position.shown;
    const resume = () => document.hidden || setPosition(backTo(seen.current));
    document.addEventListener("visibilitychange", resume);
    return () => document.removeEventListener("visibilitychange", resume);
  }, [catchesUp, position, story.length]);
  useEffect(() => {
    if (!position.pause) return;
    const timer = setTimeout(
      () => setPosition((now) => (now === position ? { ...now, pause: 0 } : now)),
      position.pause * slowness,
    );
    return () => clearTimeout(timer);
  }, [position]);

  const { shown, from, pause } = instant ? end : position;
  return { shown, from, playing: pause > 0 || shown < story.length, skip: () => setPosition(end) };
}
