/** This device's pictures. The home holds them; a copy stays here, since a home may prune what only a draft uses. */

import { openDB } from "idb";
import * as v from "valibot";
import { stored } from "../../kit/stored";
import { call } from "../../link/call";
import { newSecret } from "../../link/secret";
import { fromHome, held, show } from "../card/fetched";
import { pictureId } from "../card/own";

type Rows = readonly Record<string, string>[];

const secret = stored("huns.pictures", v.string(), "");

function token(): string {
  if (!secret.value) secret.set(newSecret());
  return secret.value;
}

const copies = () => openDB("tablee-pictures", 1, { upgrade: (database) => database.createObjectStore("copies") });

/** A copy is only a spare, so a browser that refuses it stops nothing. */
async function withCopies<T>(use: (database: Awaited<ReturnType<typeof copies>>) => Promise<T>) {
  try {
    const database = await copies();
    return await use(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

async function keep(id: string, picture: Blob) {
  const content = await picture.arrayBuffer(); // Safari stores no Blob in a private window
  await withCopies((database) => database.put("copies", content, id));
}

export async function copyOf(id: string): Promise<Blob | undefined> {
  const content: ArrayBuffer | undefined = await withCopies((database) => database.get("copies", id));
  return content && new Blob([content]);
}

const idsIn = (rows: Rows) => [...new Set(rows.flatMap((row) => pictureId(row.picture) ?? []))];

export const myPictures = () => call("POST huns/pictures/mine", { token: token() });

/** Returns its id. A guest's goes to its own device, and not to the host's. */
export async function uploadPicture(file: Blob): Promise<string> {
  const { id } = await call("POST huns/pictures", { owner: (await myPictures()).owner }, { file });
  await keep(id, file);
  return id;
}

/** Also shows it. */
export async function addPicture(file: Blob): Promise<string> {
  const id = await uploadPicture(file);
  await show(id, await fromHome(id));
  return id;
}

/** Returns the ids of those that are left. */
export async function deletePicture(id: string): Promise<string[]> {
  const { ids } = await call("POST huns/pictures/delete", { id, token: token() });
  await withCopies((database) => database.delete("copies", id));
  await show(id);
  return ids;
}

/** After a ZIP was opened as a draft. */
export async function keepPictures(rows: Rows): Promise<void> {
  for (const id of idsIn(rows)) {
    const picture = await held(id);
    if (picture) await Promise.all([keep(id, picture), show(id, picture)]);
  }
}

/** Sends again those of these rows' pictures that the home has lost. */
export async function restorePictures(rows: Rows): Promise<void> {
  const wanted = idsIn(rows);
  const there = wanted.length ? (await myPictures()).ids : [];
  for (const id of wanted.filter((each) => !there.includes(each))) {
    const copy = await copyOf(id);
    if (copy) await addPicture(copy);
  }
}
