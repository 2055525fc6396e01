// What the server does with a draft.
import type { Draft, DraftFiles, OpenedDraft, PackView } from "../../generated/huns";
import type { Language } from "../../kit/i18n";
import { call } from "../../link/call";
import { sendFile, uploadPack } from "../packs/pack";
import { keepPictures, restorePictures } from "../pictures/mine";
import { freeId } from "./rows";

const uploaded = new Map<string, PackView>();

/** Has the draft checked and stored, for a table, a printer or the lab. */
export async function storeDraft(draft: Draft, language: Language): Promise<PackView> {
  await restorePictures(draft.cards);
  const text = JSON.stringify(draft);
  const pack = uploaded.get(text) ?? (await uploadPack(new File([text], "huns.json"), language));
  uploaded.set(text, pack);
  return pack;
}

/** A pasted character that no file can hold is left out. */
export function sheetOf(draft: Draft): Blob {
  const text = JSON.stringify(draft, (_, cell) =>
    typeof cell === "string" ? cell.replace(/(?!\n)[\p{Cc}\p{Cs}\ufffd-\uffff]/gu, " ") : cell,
  );
  return new Blob([text]);
}

/** The draft in every format of sheet, finished or not. */
export function filesOf(draft: Draft, language: Language): Promise<DraftFiles> {
  return call("POST huns/drafts/files", { language }, { file: sheetOf(draft) });
}

export async function readDraft(file: File, language: Language): Promise<OpenedDraft> {
  const opened = await sendFile("POST huns/drafts", file, language);
  // A card with no name yet has no id either.
  for (const row of opened.draft.cards) row.id ??= freeId(opened.draft.cards);
  if (/\.zip$/i.test(file.name)) await keepPictures(opened.draft.cards);
  return opened;
}
