// The pictures of a room's pack, in the room's file. The room's state names each as `@id`.
import { problemOf } from "../../kit/refusal";
import { fromHome } from "../card/fetched";
import { addPicture } from "../pictures/mine";

const idsIn = (state: string) => new Set(state.match(/@[0-9a-f]{32}/g)?.map((each) => each.slice(1)));

/** A picture that its owner has deleted is missing, which is no failure. */
const held = (id: string) =>
  fromHome(id).catch((thrown) => (problemOf(thrown).code === "not_found" ? undefined : Promise.reject(thrown)));

/** In base 64, by id. */
export async function gather(state: string): Promise<Record<string, string>> {
  const pictures: Record<string, string> = {};
  for (const id of idsIn(state)) {
    const picture = await held(id);
    if (!picture) continue;
    const bytes = new Uint8Array(await picture.arrayBuffer());
    pictures[id] = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  }
  return pictures;
}

/** Those that the home lacks are uploaded like any other, as this device's. Returns the state, with their new ids. */
export async function restore(state: string, pictures: Record<string, string>): Promise<string> {
  let renamed = state;
  for (const id of idsIn(state)) {
    const content = pictures[id];
    if (!content || (await held(id))) continue;
    const added = await addPicture(new Blob([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))]));
    renamed = renamed.replaceAll(`@${id}`, `@${added}`);
  }
  return renamed;
}
