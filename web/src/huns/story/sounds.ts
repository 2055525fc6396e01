import { useEffect, useRef } from "preact/hooks";
import { speaker, vibrate } from "../../kit/sound";
import { perform, type Sound } from "./foley";
import type { PublicEvent } from "./story";

/** The lightest first. */
const WEIGHTS: Sound[] = ["die", "cubes", "card", "roll", "steal", "curse", "wagon"];

/** How long a sound keeps quiet those that are no weightier: as the story is told, and when the board jumps. */
const HUSH_MS = { told: 60, jumped: 500 };

export function play(sound: Sound): void {
  const context = speaker();
  if (context && !document.hidden) perform(sound, context);
}

const SOUNDS: Partial<Record<PublicEvent["type"], Sound>> = {
  round: "roll",
  die: "die",
  die_turned: "die",
  wagon_taken: "die",
  swap: "die",
  cubes: "cubes",
  stash: "cubes",
  draw: "card",
  keep: "card",
  raid: "card",
  use: "card",
  curse: "curse",
  dispatch: "wagon",
};

/** One sound for events that are shown together. */
export function soundOf(events: PublicEvent[]): Sound | undefined {
  const sounds = events.map((event) =>
    event.type === "cubes" && event.why === "steal" ? "steal" : SOUNDS[event.type],
  );
  return WEIGHTS.findLast((sound) => sounds.includes(sound));
}

/** A phone stirs only for what its own players do or suffer. */
function touchOf(event: PublicEvent, seats: number[]): number[] | undefined {
  if (event.type === "dispatch" && seats.includes(event.seat)) return [20, 60, 12, 60, 8];
  if (event.type === "curse" && seats.includes(event.victim)) return [45];
  if (event.type === "cubes" && event.why === "steal" && seats.includes(event.source.seat ?? -1)) return [15, 40, 15];
  return event.type === "die" && seats.includes(event.seat) ? [8] : undefined;
}

export function useSounds(story: PublicEvent[], from: number, to: number, seats: number[]): void {
  const heard = useRef(to);
  const last = useRef({ weight: 0, at: Number.NEGATIVE_INFINITY });
  useEffect(() => {
    const events = story.slice(heard.current, to);
    const hush = from > heard.current ? HUSH_MS.jumped : HUSH_MS.told;
    heard.current = to;
    const touch = events.map((event) => touchOf(event, seats)).findLast(Boolean);
    if (touch) vibrate(touch);
    const sound = soundOf(events);
    if (!sound) return;
    const now = { weight: WEIGHTS.indexOf(sound), at: performance.now() };
    if (now.at - last.current.at < hush && now.weight <= last.current.weight) return;
    last.current = now;
    play(sound);
  }, [to]);
}
