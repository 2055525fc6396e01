import { signal } from "@preact/signals";
import { problemOf, Refusal } from "../../kit/refusal";
import { navigate } from "../../kit/router";
import { call, type Operation } from "../../link/call";
import { GAMES } from "../games";

/** The server's limit. Checking it here spares an upload that would be cut off. */
const MAX_BYTES = 4_000_000;

/** What one game's page has opened for another's, which is about to take it. */
const handed = signal<Record<string, unknown>>({});

export function takeHanded<Recording>(game: string): Recording | undefined {
  const recording = handed.peek()[game];
  handed.value = {};
  return recording as Recording | undefined;
}

/** Another game's record leads to that game's page, unless the reader has left this one. */
export async function openFile<Recording>(game: string, file: File): Promise<Recording | undefined> {
  if (file.size > MAX_BYTES) throw new Refusal("record_too_large");
  const from = location.href;
  let refusal: Refusal | undefined;
  for (const each of new Set([game, ...Object.entries(GAMES).flatMap(([name, { replay }]) => (replay ? name : []))])) {
    try {
      const recording = (await call(`POST ${each}/recordings` as Operation, {}, { file })) as Recording;
      if (each === game) return recording;
      if (location.href !== from) return undefined;
      handed.value = { [each]: recording };
      navigate(`${each}/replay`, { replace: true });
      return undefined;
    } catch (thrown) {
      const { code, message } = problemOf(thrown);
      if (code === "record_other_game") refusal ??= problemOf(thrown);
      else throw refusal && code.startsWith("record_") ? new Refusal(refusal.code, message) : thrown;
    }
  }
  throw refusal;
}
