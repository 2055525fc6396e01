import { useState } from "preact/hooks";
import type { Draft, PackView } from "../../generated/huns";
import { type Language, useLanguage } from "../../kit/i18n";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { problemOf, type Refusal } from "../../kit/refusal";
import { navigate, useParameter } from "../../kit/router";
import { linkTo } from "../../link/call";
import { Waiting } from "../../play/Notices";
import { Catalogue } from "../cards/Catalogue";
import cardsCss from "../cards/cards.module.css";
import { useEditorWords } from "../i18n/editor";
import { usePackWords } from "../i18n/packs";
import { LanguageChoice, PlayersChoice, usePaperChoices } from "../packs/choices";
import { PackName } from "../packs/PackName";
import { addressOf, designOf, draftOf, FIRST_EDITION, FORMATS, layTable, loadPack, uploadPack } from "../packs/pack";
import css from "../packs/packs.module.css";
import { UploadButton, UploadFailure, useUpload } from "../packs/Upload";
import { MyPictures } from "../pictures/MyPictures";
import { keepPictures } from "../pictures/mine";
import { ZipButton } from "../pictures/ZipButton";
import { readDraft, sheetOf } from "./draftRequests";
import { openDraft } from "./drafts";
import { emptyDecks } from "./joining";
import { NewPackButton, PackShelf } from "./PackShelf";
import { colourOf } from "./vocabulary";

function Preview({ pack, id }: { pack: PackView; id: string }) {
  const words = usePackWords();
  const [{ language, players: chosen }, choose] = usePaperChoices();
  const players = chosen || 4;
  const material = pack.games.find((game) => game.players === players);
  const empty = emptyDecks(pack.cards).map((deck) => words.decks[colourOf(deck)]);
  const { lacks } = useEditorWords();
  const [unsaved, setUnsaved] = useState<Refusal>();
  const reader = useLanguage();
  return (
    <section class="shell-stack">
      <div class={css.head}>
        <h2>
          <PackName pack={pack} />
        </h2>
        <div class={css.buttons}>
          <a class="button" href={addressOf("editor", id)}>
            {words.editIt}
          </a>
          <a class="button" href={addressOf("print", pack.id)}>
            {words.printIt}
          </a>
          <button type="button" class="button primary" disabled={empty.length > 0} onClick={() => layTable(pack)}>
            {words.playIt}
          </button>
        </div>
      </div>
      {pack.unplayable.length > 0 && <p class="shell-hint">{words.textOnlyCount(pack.unplayable.length)}</p>}
      {empty.length > 0 && (
        <p>
          {lacks.decks(empty)} {lacks.inEditor}
        </p>
      )}
      {["standard", FIRST_EDITION].includes(id) && (
        <div class={css.buttons}>
          {words.download}
          {FORMATS.map((format) => (
            <a
              key={format}
              class="button"
              {...linkTo(
                "GET huns/packs/{id}/{format}",
                { id: "standard", format, language: reader, edition: id === FIRST_EDITION ? 1 : undefined },
                `${id === FIRST_EDITION ? "huns-1" : "huns"}.${format}`,
                (saving) =>
                  saving.then(
                    () => setUnsaved(undefined),
                    (thrown) => setUnsaved(problemOf(thrown)),
                  ),
              )}
            >
              {words.formats[format]}
            </a>
          ))}
        </div>
      )}
      <FormProblem problem={unsaved} />
      <ZipButton draft={draftOf(pack)} sheet={sheetOf} />
      <div class={css.choices}>
        <LanguageChoice value={language} onChange={(language) => choose({ language })} />
        <PlayersChoice value={players} onChange={(players) => choose({ players })} />
      </div>
      {material && (
        <Catalogue
          material={material}
          level="h3"
          language={language}
          under={(face) => pack.unplayable.includes(designOf(face)) && <small>{words.textOnly}</small>}
        />
      )}
    </section>
  );
}

/** A ZIP's pictures are this device's, which keeps a spare of each. */
async function checkFile(file: File, language: Language): Promise<PackView> {
  const pack = await uploadPack(file, language);
  if (/\.zip$/i.test(file.name)) await keepPictures(pack.cards);
  return pack;
}

/** Offered for a refused file whose mistakes the editor can show, such as a card with no name yet. */
function MendButton({ file }: { file: File }) {
  const words = usePackWords();
  const language = useLanguage();
  const { value } = useLoaded("", () => readDraft(file, language));
  if (!value) return null;
  function mend(draft: Draft) {
    openDraft(draft);
    navigate("huns/editor");
  }
  return (
    <button type="button" class="button" onClick={() => mend(value.draft)}>
      {words.mend}
    </button>
  );
}

/** The shelf, or the stored pack that the address names: one of ours, a file that was checked, or a friend's link. */
export function Workshop() {
  const words = usePackWords();
  const id = useParameter("pack");
  const { value: pack, problem } = useLoaded(id ?? "", async () => (id ? loadPack(id) : undefined));
  const [checked, setChecked] = useState<PackView>();
  const upload = useUpload(checkFile, (uploaded) => {
    setChecked(uploaded);
    openDraft(draftOf(uploaded));
    navigate(addressOf("workshop", uploaded.id), { replace: id !== null });
  });
  const { failure } = upload;
  const isChecked = checked?.id === id && !upload.busy && !failure;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file can also be chosen with the button
    <div
      class={`shell-page shell-stack ${id ? cardsCss.page : ""} ${css.workshop}`}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        upload.send(event.dataTransfer?.files[0]);
      }}
    >
      <h1>{words.workshop}</h1>
      {!id && <p>{words.intro}</p>}
      <div class={css.buttons}>
        {id ? (
          <a class="button" href="huns/workshop">
            {words.toShelf}
          </a>
        ) : (
          <NewPackButton />
        )}
        <UploadButton upload={upload} />
        <MyPictures />
        <span class={css.sound} role="status">
          {isChecked && words.sound}
        </span>
      </div>
      {isChecked &&
        checked?.notices?.map((notice) => (
          <p key={notice} class="shell-hint user-text">
            {notice}
          </p>
        ))}
      <UploadFailure upload={upload} />
      {failure?.file && failure.problem.code === "bad_pack" && <MendButton file={failure.file} />}
      <FormProblem problem={problem} />
      {id && !pack && !problem && <Waiting />}
      {id && pack && !failure && <Preview {...{ pack, id }} />}
      {!id && <PackShelf />}
      {!id && <p class="shell-hint">{words.checkHint}</p>}
    </div>
  );
}
