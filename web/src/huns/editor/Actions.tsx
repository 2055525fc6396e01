import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { Draft, DraftFiles, PackView } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import { problemOf } from "../../kit/refusal";
import { navigate } from "../../kit/router";
import { stored } from "../../kit/stored";
import { useEditorWords } from "../i18n/editor";
import { usePackWords } from "../i18n/packs";
import { addressOf, FORMATS, layTable } from "../packs/pack";
import { type Upload, UploadFailure } from "../packs/Upload";
import { ZipButton } from "../pictures/ZipButton";
import { askAfter, Balance, cancelStudy, type Study } from "./Balance";
import { filesOf, sheetOf, storeDraft } from "./draftRequests";
import { borrowing, thinDecks } from "./joining";
import { hasRules, isBlank, type Row } from "./rows";

const studiedPlayers = stored("huns.studied", v.number(), 3);

/** A server drops a study that nobody has asked about for 90 seconds. */
const REMIND_MS = 20_000;

/** What can be done with the whole draft. All but a download first have the server check it and keep it. */
export function useActions(whole: Draft, standard: Draft) {
  const draft = { ...whole, cards: whole.cards.filter((row) => !isBlank(row)) };
  const words = useEditorWords();
  const { formats } = usePackWords();
  const language = useLanguage();
  const { value: players, set: setPlayers } = studiedPlayers;
  const [failure, setFailure] = useState<Upload["failure"]>();
  const [study, setStudy] = useState<Study>();
  const [exported, setExported] = useState<DraftFiles>();
  const last = useRef<Study>(undefined);
  useEffect(() => {
    const closed = study ? undefined : last.current;
    if (!closed) return;
    const timer = setInterval(() => askAfter(closed).catch(() => {}), REMIND_MS);
    return () => clearInterval(timer);
  }, [study]);

  const fail = (thrown: unknown) => setFailure({ fileName: draft.name, problem: problemOf(thrown) });
  const withPack =
    (use: (pack: PackView) => void, sent = draft) =>
    () =>
      storeDraft(sent, language).then(use, fail);

  /** A designer has one study at a time: that of an outdated draft would only slow this one. */
  function begin(next: Study) {
    const old = last.current;
    if (old && (old.pack.id !== next.pack.id || old.players !== next.players)) cancelStudy(old).catch(() => {});
    last.current = next;
    setPlayers(next.players);
    setStudy(next);
  }

  return {
    play: withPack(layTable),
    print: withPack(({ id }) => navigate(addressOf("print", id))),
    printCard: (row: Row) =>
      withPack((pack) => navigate(`${addressOf("print", pack.id)}&cards=${row.id}`), { ...draft, cards: [row] })(),
    show: withPack(({ id }) => navigate(addressOf("workshop", id))),
    weigh: () =>
      withPack(
        (pack) => begin({ pack, players }),
        borrowing({ ...draft, cards: draft.cards.filter(hasRules) }, standard, thinDecks(draft.cards)),
      )(),
    download: () => filesOf(draft, language).then(setExported, fail),
    dialogs: (
      <>
        {study && (
          <Dialog title={words.balance.title} class="shell-narrow" onClose={() => setStudy(undefined)}>
            {thinDecks(draft.cards).length > 0 && <p class="shell-hint">{words.balance.borrowed}</p>}
            <Balance study={study} onPlayers={(count) => begin({ ...study, players: count })} />
          </Dialog>
        )}
        {exported && (
          <Dialog title={words.download} class="shell-narrow" onClose={() => setExported(undefined)}>
            <ZipButton draft={draft} sheet={sheetOf} />
            <div class="shell-after">
              {FORMATS.map((format) => (
                <a
                  key={format}
                  class="button"
                  download={`${draft.name || "huns"}.${format}`}
                  href={`data:application/octet-stream;base64,${exported[format]}`}
                >
                  {formats[format]}
                </a>
              ))}
            </div>
          </Dialog>
        )}
        {failure && (
          <Dialog title={words.notYet} onClose={() => setFailure(undefined)}>
            <UploadFailure upload={{ failure }} />
          </Dialog>
        )}
      </>
    ),
  };
}
