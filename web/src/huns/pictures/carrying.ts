// The pictures that go in a room's file or a progress file. A text names each as `@id`.
import { problemOf } from "../../kit/refusal";
import { fromHome } from "../card/fetched";
import { copyOf, uploadPicture } from "./mine";

const idsIn = (text: string) => new Set(text.match(/@[0-9a-f]{32}/g)?.map((each) => each.slice(1)));

/** A picture that its owner has deleted is missing, which is no failure. */
const held = (id: string) =>
  fromHome(id).catch((thrown) => (problemOf(thrown).code === "not_found" ? undefined : Promise.reject(thrown)));

/** In base 64, by id. */
export async function gather(text: string): Promise<Record<string, string>> {
  const pictures: Record<string, string> = {};
  for (const id of idsIn(text)) {
    const picture = (await copyOf(id)) ?? (await held(id));
    if (!picture) continue;
    const bytes = new Uint8Array(await picture.arrayBuffer());
    pictures[id] = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  }
  return pictures;
}

/** Those that the home lacks are uploaded like any other, as this device's. Returns the text, with their new ids. */
export async function restore(text: string, pictures: Record<string, string>): Promise<string> {
  let renamed = text;
  for (const id of idsIn(text)) {
    const content = pictures[id];
    if (!content || (await held(id))) continue;
    const added = await uploadPicture(new Blob([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))]));
    renamed = renamed.replaceAll(`@${id}`, `@${added}`);
  }
  return renamed;
}

/** For a guest, whose own device lacks its host's pictures. Returns the text, with their ids there. */
export async function takeHome(text: string): Promise<string> {
  let renamed = text;
  for (const id of idsIn(text)) {
    const picture = await held(id);
    if (picture) renamed = renamed.replaceAll(`@${id}`, `@${await uploadPicture(picture)}`);
  }
  return renamed;
}
