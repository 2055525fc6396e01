// The pictures that go in a room's file or a progress file. A text names each as `@id`.
import { fromBase64, toBase64 } from "../../kit/base64";
import { held } from "../card/fetched";
import { copyOf, uploadPicture } from "./mine";

const idsIn = (text: string) => new Set(text.match(/@[0-9a-f]{32}/g)?.map((each) => each.slice(1)));

/** In base 64, by id. */
export async function gather(text: string): Promise<Record<string, string>> {
  const pictures: Record<string, string> = {};
  for (const id of idsIn(text)) {
    const picture = (await copyOf(id)) ?? (await held(id));
    if (picture) pictures[id] = toBase64(new Uint8Array(await picture.arrayBuffer()));
  }
  return pictures;
}

/** Uploads each picture that `find` gives, as this device's. Returns the text, with their new ids. */
async function uploaded(text: string, find: (id: string) => Promise<Blob | undefined>): Promise<string> {
  let renamed = text;
  for (const id of idsIn(text)) {
    const picture = await find(id);
    if (picture) renamed = renamed.replaceAll(`@${id}`, `@${await uploadPicture(picture)}`);
  }
  return renamed;
}

/** Uploads those that the home lacks. */
export const restore = (text: string, pictures: Record<string, string>) =>
  uploaded(text, async (id) => {
    const content = pictures[id];
    return content && !(await held(id)) ? new Blob([fromBase64(content)]) : undefined;
  });

/** For a guest, whose own device lacks its host's pictures. */
export const takeHome = (text: string) => uploaded(text, held);
