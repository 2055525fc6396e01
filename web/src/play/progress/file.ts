/** All that a device's owner has made or earned, as a file. One that is refused is refused whole. */

import * as v from "valibot";
import { everythingLocal, Local } from "../../link/localGames";
import { GAMES } from "../games";
import { ROOM_FORMAT, withKeys } from "../room/moving/file";
import { textOf } from "./disk";
import type { ProgressPart } from "./part";
import { Pictures, picturesIn } from "./pictures";

const FORMAT = "tablee-progress";
const VERSION = 2;
export const MAX_MEGABYTES = 200;

/** `room` is the file of one room, which has a reader of its own. */
export type Refusal = "room" | "tooLarge" | "unreadable" | "foreign" | "newer" | "damaged";

export interface Progress extends Local {
  kept: [ProgressPart, unknown][];
  pictures?: Pictures;
}

const Content = v.object({ kept: v.record(v.string(), v.unknown()), ...Local.entries, pictures: Pictures });

async function allParts(): Promise<ProgressPart[]> {
  return (await Promise.all(Object.values(GAMES).map(({ progress }) => progress?.() ?? []))).flat();
}

export async function writeProgress(): Promise<Blob> {
  const kept = Object.fromEntries((await allParts()).map(({ thing }) => [thing.key, thing.value]));
  const { games, rooms } = await everythingLocal();
  const pictures = await picturesIn(JSON.stringify([kept, rooms]));
  const content = { format: FORMAT, version: VERSION, kept, games, rooms: rooms.map(withKeys), pictures };
  return new Blob([JSON.stringify(content), "\n"], { type: "application/json" });
}

export async function readProgress(file: Blob): Promise<Progress | Refusal> {
  return file.size > MAX_MEGABYTES * 1e6 ? "tooLarge" : parseProgress(await textOf(file));
}

function fromFirstVersion(file: Record<string, unknown>, parts: ProgressPart[]) {
  const kept = parts.map(({ thing, inFirstFile }) => [thing.key, inFirstFile?.(file)]);
  return { kept: Object.fromEntries(kept.filter(([, value]) => value !== undefined)), games: [] };
}

export async function parseProgress(text: string): Promise<Progress | Refusal> {
  let file: Record<string, unknown>;
  try {
    file = Object(JSON.parse(text));
  } catch {
    return "unreadable";
  }
  if (file.format === ROOM_FORMAT) return "room";
  const parts = await allParts();
  if (file.format !== FORMAT && !parts.some((part) => part.formerFormat && part.formerFormat === file.format))
    return "foreign";
  if (typeof file.version === "number" && file.version > VERSION) return "newer";
  const content = v.safeParse(Content, file.version === 1 ? fromFirstVersion(file, parts) : file);
  if (!content.success || (file.version !== 1 && file.version !== VERSION)) return "damaged";

  const kept: Progress["kept"] = [];
  for (const [key, value] of Object.entries(content.output.kept)) {
    const part = parts.find(({ thing }) => thing.schemas.has(key));
    const schema = part?.thing.schemas.get(key);
    if (!part || !schema) return "newer";
    const read = v.safeParse(schema, value, { abortEarly: true });
    if (!read.success) return "damaged";
    kept.push([part, read.output]);
  }
  return { ...content.output, kept };
}
