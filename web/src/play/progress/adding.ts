import type { Language } from "../../kit/i18n";
import { type Arrival, addLocalGame, stateOf } from "../../link/localGames";
import { can } from "../../link/way";
import { en } from "../i18n/progress";
import { fr } from "../i18n/progress.fr";
import { addRoom } from "../room/moving/arriving";
import { movingWords } from "../room/moving/words";
import type { Progress } from "./file";
import { gainsOf } from "./part";
import { withPictures } from "./pictures";

export interface Outcome {
  /** What was new here, and is now stored. */
  gains: string[];
  /** A sentence for each kind of thing that was left in the file. */
  troubles: string[];
}

/** Merges a file into what this device keeps. Loading it again adds only what is still missing. */
export async function addProgress({ kept, games, rooms, pictures }: Progress, language: Language): Promise<Outcome> {
  const words = { en, fr }[language];
  const gains: string[] = [];
  const arrivals: Arrival[] = [];
  for (const [part, given] of kept) {
    const { thing } = part;
    const theirs = await withPictures(JSON.stringify(given), pictures).then(JSON.parse, () => {
      arrivals.push("notKept");
      return given;
    });
    const before = thing.value;
    if (thing.add(theirs)) gains.push(...gainsOf(part, before, thing.value, language));
    else {
      thing.set(before);
      arrivals.push("notKept");
    }
  }
  const [left, refusals] = [new Set(games), new Set<string>()];
  let newRooms = 0;
  for (const room of can.playOffline ? rooms : []) {
    const own = games.filter((game) => stateOf(game).room === room.key && left.delete(game));
    const arrived = await addRoom({ ...room, games: own, pictures });
    if (typeof arrived === "string") refusals.add(movingWords[language].refusals[arrived]);
    else {
      newRooms += Number(arrived.is_new);
      for (const _ of arrived.games) arrivals.push("added");
    }
  }
  if (newRooms > 0) gains.push(words.rooms(newRooms));
  for (const game of left) arrivals.push(await addLocalGame(game));

  const about = (kind: Arrival, say: (count: number) => string) => {
    const count = arrivals.filter((each) => each === kind).length;
    return count > 0 ? [say(count)] : [];
  };
  return {
    gains: [...gains, ...about("added", words.games)],
    troubles: [
      ...refusals,
      ...about("notKept", () => words.notKept),
      ...about("unreadable", words.unreadableGames),
      ...about("notHere", words.notHere),
    ],
  };
}
