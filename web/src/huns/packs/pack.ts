import * as v from "valibot";
import type { CardFace, Colour, Draft, PackView } from "../../generated/huns";
import type { Language } from "../../kit/i18n";
import { Refusal } from "../../kit/refusal";
import { navigate } from "../../kit/router";
import { stored } from "../../kit/stored";
import { call } from "../../link/call";
import { lastOptions } from "../../play/setup/plan";
import { COLOURS } from "../model";
import { DraftShape } from "./draftShape";

/** The server's limit. Checking it here spares an upload that would be cut off. */
const MAX_BYTES = { sheet: 1_000_000, zip: 32_000_000 };

/** The id of the standard pack's first edition. */
export const FIRST_EDITION = "standard-1";

/** A stored pack never changes, so each is fetched once. Null is the standard pack. */
const known = new Map<string | null, PackView>();

export async function loadPack(id: string | null): Promise<PackView> {
  const pack = known.get(id) ?? (await call("GET huns/packs/{id}", { id: id ?? "standard" }));
  known.set(id, pack);
  return pack;
}

export async function sendFile<Name extends "POST huns/packs" | "POST huns/drafts">(
  operation: Name,
  file: File,
  language: Language,
) {
  const isZip = /\.zip$/i.test(file.name);
  if (file.size > MAX_BYTES[isZip ? "zip" : "sheet"]) throw new Refusal("too_large");
  const owner = isZip ? (await (await import("../pictures/mine")).myPictures()).owner : undefined;
  return call(operation, { name: file.name, language, owner }, { file });
}

/** The server stores no designer's own columns, so this device remembers those of its last file that had any. */
const lastSent = stored("huns.sent", v.nullable(v.object({ id: v.nullable(v.string()), draft: DraftShape })), null);

export async function uploadPack(file: File, language: Language): Promise<PackView> {
  const pack = await sendFile("POST huns/packs", file, language);
  known.set(pack.id, pack);
  if (pack.draft) lastSent.set({ id: pack.id, draft: pack.draft });
  return pack;
}

export function draftOf({ id, name, cards, wagons }: PackView): Draft {
  return lastSent.value?.id === id ? lastSent.value.draft : { name, own_columns: [], cards, wagons };
}

export function addressOf(page: "workshop" | "editor" | "print", id: string | null): string {
  return id ? `huns/${page}?pack=${id}` : `huns/${page}`;
}

export const FORMATS = ["xlsx", "csv", "toml"] as const;

export function layTable({ id, unplayable }: PackView): void {
  lastOptions("huns").set({ ...lastOptions("huns").value, pack: id, banned: unplayable });
  navigate("new/huns");
}

/** The id that a card shares with its copies, which is what a ban names. */
export function designOf(face: CardFace): string {
  return face.id.replace(/_\d+$/, "");
}

/** One face for each card of the pack, copies left out. */
export function designsOf(pack: PackView): CardFace[] {
  return (pack.games.at(-1)?.cards ?? []).filter((face) => face.id === designOf(face));
}

/** A deck that these bans would leave with no card in the smallest game. The server refuses the same. */
export function emptiedDeck(pack: PackView, banned: string[]): Colour | undefined {
  const left = (pack.games[0]?.cards ?? []).filter((face) => !banned.includes(designOf(face)));
  return COLOURS.find((colour) => !left.some(({ deck }) => deck === colour));
}
