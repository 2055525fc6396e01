import type { Language } from "../../kit/i18n";
import { call } from "../../link/call";
import { newSecret } from "../../link/device";
import { type Arrival, addLocalGame, arrival, type LocalRoom } from "../../link/localGames";
import { en } from "../i18n/progress";
import { fr } from "../i18n/progress.fr";
import { keepMembers } from "../room/kept";
import type { Progress } from "./file";
import { gainsOf } from "./part";

export interface Outcome {
  /** What was new here, and is now stored. */
  gains: string[];
  /** A sentence for each kind of thing that was left in the file. */
  troubles: string[];
}

function addRoom(room: LocalRoom): Promise<Arrival> {
  return arrival(room, async (file) => {
    const arrived = await call("POST arrivals/room", { secret: newSecret() }, { file });
    return keepMembers(arrived, arrived.members) ? arrived.is_new : undefined;
  });
}

/** Merges a file into what this device keeps. Loading it again adds only what is still missing. */
export async function addProgress({ kept, games, rooms }: Progress, language: Language): Promise<Outcome> {
  const words = { en, fr }[language];
  const gains: string[] = [];
  const arrivals: Arrival[] = [];
  for (const [part, theirs] of kept) {
    const { thing } = part;
    const before = thing.value;
    if (thing.add(theirs)) gains.push(...gainsOf(part, before, thing.value, language));
    else {
      thing.set(before);
      arrivals.push("notKept");
    }
  }
  let newRooms = 0;
  for (const room of rooms) {
    const outcome = await addRoom(room);
    if (outcome === "added") newRooms++;
    else if (outcome !== "notHere") arrivals.push(outcome);
  }
  if (newRooms > 0) gains.push(words.rooms(newRooms));
  for (const game of games) arrivals.push(await addLocalGame(game));

  const about = (kind: Arrival, say: (count: number) => string) => {
    const count = arrivals.filter((each) => each === kind).length;
    return count > 0 ? [say(count)] : [];
  };
  return {
    gains: [...gains, ...about("added", words.games)],
    troubles: [
      ...about("notKept", () => words.notKept),
      ...about("unreadable", words.unreadableGames),
      ...about("notHere", words.notHere),
    ],
  };
}
