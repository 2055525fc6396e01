/** Own pictures are kept apart from what names them, so a file carries them in a part of its own. */

import * as v from "valibot";
import { GAMES } from "../games";

/** In base 64, by id. */
export const Pictures = v.optional(v.record(v.string(), v.string()));
export type Pictures = v.InferOutput<typeof Pictures>;

export async function picturesIn(text: string): Promise<Pictures> {
  const found = {};
  for (const game of Object.values(GAMES)) Object.assign(found, await (await game.pictures?.())?.gather(text));
  return Object.keys(found).length > 0 ? found : undefined;
}

/** Gives the home those that the text names. Returns the text, with the ids that they have here. */
export async function withPictures(text: string, pictures: Pictures): Promise<string> {
  let renamed = text;
  for (const game of Object.values(GAMES)) {
    if (pictures && game.pictures) renamed = await (await game.pictures()).restore(renamed, pictures);
  }
  return renamed;
}
