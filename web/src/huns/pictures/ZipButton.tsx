import type { Draft } from "../../generated/huns";
import { ActionButton } from "../../kit/ActionButton";
import { useLanguage } from "../../kit/i18n";
import { granted } from "../../link/call";
import { pictureId } from "../card/own";
import { restorePictures } from "./mine";
import css from "./pictures.module.css";
import { usePictureWords } from "./words";

/** For a draft with own pictures: saves it as a ZIP, and says that the other formats leave them out. */
export function ZipButton({ draft, sheet }: { draft: Draft; sheet(draft: Draft): Blob }) {
  const words = usePictureWords();
  const language = useLanguage();
  if (!draft.cards.some((row) => pictureId(row.picture))) return null;
  async function save() {
    await restorePictures(draft.cards);
    const answer = await granted("POST huns/drafts/zip", { language }, { file: sheet(draft) });
    const href = URL.createObjectURL(await answer.blob());
    Object.assign(document.createElement("a"), { href, download: `${draft.name || "huns"}.zip` }).click();
  }
  return (
    <div class={css.zip}>
      <ActionButton action={save}>{words.zip}</ActionButton>
      <p class="shell-hint">{words.onlyZip}</p>
    </div>
  );
}
