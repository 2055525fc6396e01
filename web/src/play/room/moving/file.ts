/** One room as a file. It holds no token, but it holds the room's private key. */

import * as v from "valibot";
import { stored, storedEach } from "../../../kit/stored";
import { everythingLocal, LocalGame, LocalRoom, stateOf } from "../../../link/localGames";
import { doors } from "../../../link/peers/doors";
import { textOf } from "../../progress/disk";
import { Pictures, picturesIn, withPictures } from "../../progress/pictures";
import { keptRoom } from "../kept";

export const ROOM_FORMAT = "tablee-room";
const VERSION = 1;
export const MAX_MEGABYTES = 50;

const SavedRoom = v.object({
  ...LocalRoom.entries,
  games: v.array(LocalGame),
  pictures: Pictures,
});
export type SavedRoom = v.InferOutput<typeof SavedRoom>;

export type FileRefusal = "tooLarge" | "unreadable" | "foreign" | "progress" | "newer" | "damaged";

/** By room: how many results its last file held, and until when its host wants no reminder. */
export const lastSaves = storedEach((key) =>
  stored(`saved.${key}`, v.object({ results: v.optional(v.number()), quietUntilMs: v.optional(v.number()) }), {}),
);

/** Adds what the pages keep of a room to what the database does. */
export function withKeys(room: LocalRoom): LocalRoom {
  const held = keptRoom(room.key)?.members.map(({ member }) => member) ?? [];
  return { ...room, held, doors: doors.value.filter((door) => door.room === room.key) };
}

const blobOf = (value: object) => new Blob([JSON.stringify(value), "\n"], { type: "application/json" });

export const asFile = (room: SavedRoom) => blobOf({ format: ROOM_FORMAT, version: VERSION, ...room });

/** Leaves out the moves of the oldest finished games, as far as these limits ask. Their results stay. */
export function fitted(room: SavedRoom, megabytes: number, mostGames = Number.POSITIVE_INFINITY): SavedRoom {
  const endOf = ({ entries }: LocalGame) => entries.at(-1)?.at_ms ?? 0;
  const finished = room.games.filter((game) => stateOf(game).status === "over").sort((a, b) => endOf(a) - endOf(b));
  const games = new Set(room.games);
  let bytes = asFile(room).size;
  for (const game of finished) {
    if (bytes <= megabytes * 1e6 && games.size <= mostGames) break;
    games.delete(game);
    bytes -= blobOf(game).size;
  }
  return { ...room, games: [...games] };
}

export async function savedRoom(key: string): Promise<SavedRoom> {
  const { rooms, games } = await everythingLocal(key);
  const room = withKeys(v.parse(LocalRoom, rooms[0]));
  return fitted({ ...room, games, pictures: await picturesIn(room.state) }, MAX_MEGABYTES);
}

/** Gives the home the file's pictures, and returns the rest of the file. */
export async function unloaded({ pictures, ...room }: SavedRoom): Promise<SavedRoom> {
  return { ...room, state: await withPictures(room.state, pictures) };
}

export async function readRoom(file: Blob): Promise<SavedRoom | FileRefusal> {
  if (file.size > MAX_MEGABYTES * 1e6) return "tooLarge";
  let content: Record<string, unknown>;
  try {
    content = Object(JSON.parse(await textOf(file)));
  } catch {
    return "unreadable";
  }
  if (content.format !== ROOM_FORMAT) return content.format === "tablee-progress" ? "progress" : "foreign";
  if (typeof content.version === "number" && content.version > VERSION) return "newer";
  const read = v.safeParse(SavedRoom, content, { abortEarly: true });
  return read.success && content.version === VERSION ? read.output : "damaged";
}
