import { useState } from "preact/hooks";
import type { PackView } from "../../generated/huns";
import { useLanguage } from "../../kit/i18n";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { navigate, useParameter } from "../../kit/router";
import { linkTo } from "../../link/call";
import { can } from "../../link/way";
import { Waiting } from "../../play/Notices";
import { NeedsServer } from "../../play/site/SiteNotes";
import { Catalogue } from "../cards/Catalogue";
import cardsCss from "../cards/cards.module.css";
import { usePackWords } from "../i18n/packs";
import { LanguageChoice, PlayersChoice, usePaperChoices } from "./choices";
import { PackName } from "./PackName";
import { addressOf, designOf, emptiedDeck, FIRST_EDITION, FORMATS, layTable, loadPack, uploadPack } from "./pack";
import css from "./packs.module.css";
import { UploadButton, UploadFailure, useUpload } from "./Upload";

function Preview({ pack }: { pack: PackView }) {
  const words = usePackWords();
  const [{ language, players: chosen }, choose] = usePaperChoices();
  const players = chosen || 4;
  const material = pack.games.find((game) => game.players === players);
  const emptied = emptiedDeck(pack, pack.unplayable);
  return (
    <section class="shell-stack">
      <div class={css.head}>
        <h2>
          <PackName pack={pack} />
        </h2>
        <div class={css.buttons}>
          {can.design && (
            <a class="button" href={addressOf("editor", pack.id)}>
              {words.editIt}
            </a>
          )}
          <a class="button" href={addressOf("print", pack.id)}>
            {words.printIt}
          </a>
          <button type="button" class="button primary" disabled={Boolean(emptied)} onClick={() => layTable(pack)}>
            {words.playIt}
          </button>
        </div>
      </div>
      {pack.unplayable.length > 0 && <p class="shell-hint">{words.textOnlyCount(pack.unplayable.length)}</p>}
      {emptied && <p class="shell-problem">{words.onlyText(words.decks[emptied])}</p>}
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

/** Checks a designer's file and draws it. The address names the stored pack, so it survives a reload. */
export function Workshop() {
  const words = usePackWords();
  const language = useLanguage();
  const id = useParameter("pack");
  const { value: pack, problem } = useLoaded(id ?? "", () => loadPack(id));
  const edition = id === FIRST_EDITION ? id : "";
  const [notices, setNotices] = useState<string[]>();
  const upload = useUpload(uploadPack, (uploaded) => {
    setNotices(uploaded.notices);
    navigate(addressOf("workshop", uploaded.id), { replace: true });
  });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file can also be chosen with the button
    <div
      class={`shell-page shell-stack ${cardsCss.page} ${css.workshop}`}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        upload.send(event.dataTransfer?.files[0]);
      }}
    >
      <h1>{words.workshop}</h1>
      {!can.design ? (
        <NeedsServer>{words.needsServer}</NeedsServer>
      ) : (
        <>
          <p>{words.intro}</p>
          <a class={`button primary big ${css.toEditor}`} href="huns/editor">
            {words.toEditor}
          </a>
          <p>{words.orSheet}</p>
          <div class={css.workshopSteps}>
            <section class="panel shell-stack">
              <h2>{words.download}</h2>
              <p class="shell-hint">{words.downloadHint}</p>
              <label class="field">
                {words.edition}
                <select
                  class="input"
                  value={edition}
                  onChange={({ currentTarget }) =>
                    navigate(addressOf("workshop", currentTarget.value), { replace: true })
                  }
                >
                  <option value="">{words.standard}</option>
                  <option value={FIRST_EDITION}>{words.firstEdition}</option>
                </select>
              </label>
              <div class={css.buttons}>
                {FORMATS.map((format) => (
                  <a
                    key={format}
                    class="button"
                    {...linkTo(
                      "GET huns/packs/{id}/{format}",
                      { id: "standard", format, language, edition: edition ? 1 : undefined },
                      "",
                    )}
                  >
                    {words.formats[format]}
                  </a>
                ))}
              </div>
            </section>
            <section class="panel shell-stack">
              <h2>{words.check}</h2>
              <p class="shell-hint">{words.checkHint}</p>
              <div class={css.buttons}>
                <UploadButton upload={upload} />
                <span class={css.sound} role="status">
                  {pack?.id && !edition && !upload.busy && !upload.failure && words.sound}
                </span>
              </div>
              {!upload.failure &&
                notices?.map((notice) => (
                  <p key={notice} class="shell-hint user-text">
                    {notice}
                  </p>
                ))}
            </section>
          </div>
        </>
      )}
      <UploadFailure upload={upload} />
      <FormProblem problem={problem} />
      {!pack && !problem && <Waiting />}
      {pack && !upload.failure && <Preview pack={pack} />}
    </div>
  );
}
