/** Own pictures, as this page has fetched them from its home. Only a card that has one loads this. */

import { problemOf } from "../../kit/refusal";
import { granted } from "../../link/call";
import { ownPictures } from "./own";

/** A phone that hosts a room takes only so many requests at once. */
const lanes = Array.from({ length: 4 }, () => Promise.resolve());
const RETRY_MS = 3000;
const TRIES = 4;

const asked = new Map<string, Promise<void>>();

/** With no picture, its cards go back to a drawing. */
export async function show(id: string, picture?: Blob): Promise<void> {
  // The pages' policy allows a `data:` address, and no `blob:` one.
  const address = await new Promise<string | undefined>((resolve) => {
    if (!picture) return resolve(undefined);
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.toString());
    reader.readAsDataURL(picture);
  });
  ownPictures.value = { ...ownPictures.peek(), [id]: address };
}

export async function fromHome(id: string): Promise<Blob> {
  return (await granted("GET huns/pictures/{id}", { id })).blob();
}

/** A picture that its owner has deleted is missing, which is no failure. */
export const held = (id: string) =>
  fromHome(id).catch((thrown) => (problemOf(thrown).code === "not_found" ? undefined : Promise.reject(thrown)));

async function attempt(id: string, left: number): Promise<void> {
  try {
    await show(id, await held(id));
  } catch {
    setTimeout(() => (left ? attempt(id, left - 1) : asked.delete(id)), RETRY_MS);
  }
}

/** Settles once the picture is shown, or the home has failed to give it. */
export function fetchPicture(id: string): Promise<void> {
  const lane = asked.size % lanes.length;
  if (!asked.has(id)) {
    lanes[lane] = Promise.resolve(lanes[lane]).then(() => attempt(id, TRIES));
    asked.set(id, lanes[lane]);
  }
  return asked.get(id) as Promise<void>;
}
