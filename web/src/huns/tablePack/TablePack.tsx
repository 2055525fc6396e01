import { useEffect, useState } from "preact/hooks";
import type { Colour, PackView } from "../../generated/huns";
import { useLanguage } from "../../kit/i18n";
import { useLoaded } from "../../kit/loading";
import { isolate } from "../../kit/Name";
import { FormProblem } from "../../kit/Problem";
import type { PackProps } from "../../play/game";
import { usePackWords } from "../i18n/packs";
import { Bans } from "../packs/Bans";
import { PackName } from "../packs/PackName";
import { designsOf, emptiedDeck, FIRST_EDITION, loadPack, uploadPack } from "../packs/pack";
import css from "../packs/packs.module.css";
import { UploadButton, UploadFailure, useUpload } from "../packs/Upload";
import { ShelfChoice } from "./ShelfChoice";

const NAMED_BANS = 6;

/** A table's pack and its banned cards. The host chooses; anyone may look. */
export function TablePack({ options, players, locked, onChange }: PackProps) {
  const words = usePackWords();
  const language = useLanguage();
  const id = typeof options.pack === "string" ? options.pack : null;
  const banned: string[] = Array.isArray(options.banned) ? options.banned : [];
  const { value: pack, problem } = useLoaded(id ?? "", () => loadPack(id));
  const [open, setOpen] = useState(false);
  const [emptied, setEmptied] = useState<Colour>();
  function adopt(uploaded: PackView) {
    const deck = emptiedDeck(uploaded, uploaded.unplayable);
    setEmptied(deck);
    if (!deck) onChange({ pack: uploaded.id, banned: uploaded.unplayable });
  }
  const upload = useUpload(uploadPack, adopt);
  const faces = pack ? designsOf(pack).filter((face) => banned.includes(face.id)) : [];
  const names = faces.slice(0, NAMED_BANS).map((face) => isolate(face.names[language]));

  // The form remembers bans, and the standard pack may have lost a card since.
  useEffect(() => {
    if (pack && !locked && faces.length < banned.length) onChange({ banned: faces.map((face) => face.id) });
  }, [pack]);

  return (
    <div class={`shell-stack ${css.tablePack}`}>
      <p role="status">
        {words.pack} <b>{pack && <PackName pack={pack} />}</b>
        {faces.length > 0 && <span class="shell-hint">{words.bannedCards(faces.length, names)}</span>}
        {pack && pack.unplayable.length > 0 && (
          <span class="shell-hint">{words.textOnlyCount(pack.unplayable.length)}</span>
        )}
      </p>
      <FormProblem problem={problem} />
      <div class={css.buttons}>
        <button type="button" class="button" disabled={!pack} onClick={() => setOpen(true)}>
          {locked ? words.see : words.seeOrBan}
        </button>
        {!locked && <UploadButton upload={upload} />}
        {!locked && (
          <button
            type="button"
            class="button"
            onClick={() => onChange({ pack: id === null ? FIRST_EDITION : null, banned: [] })}
          >
            {id === null ? words.useFirstEdition : words.useStandard}
          </button>
        )}
      </div>
      {!locked && <ShelfChoice label={words.fromShelf} onChoose={adopt} />}
      <UploadFailure upload={upload} />
      {emptied && !upload.failure && (
        <p class="shell-problem" role="alert">
          {words.onlyText(words.decks[emptied])}
        </p>
      )}
      {open && pack && (
        <Bans
          {...{ pack, players, banned }}
          onChange={locked ? undefined : (changed) => onChange({ banned: changed })}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
