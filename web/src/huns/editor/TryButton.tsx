import { useState } from "preact/hooks";
import type { Draft } from "../../generated/huns";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import { problemOf } from "../../kit/refusal";
import { useEditorWords } from "../i18n/editor";
import { usePackWords } from "../i18n/packs";
import { type Upload, UploadFailure } from "../packs/Upload";
import { usePlayBots } from "../solo/starting";
import { storeDraft } from "./draftRequests";
import css from "./editor.module.css";
import { trialOf } from "./joining";
import { hasRules, type Row, without } from "./rows";
import { knownSketch, sketchAll } from "./sketches";
import { colourOf } from "./vocabulary";

const NAME_STEM = 35;

/** Starts a game against bots, with the card in the designer's camp. */
export function TryButton({ draft, row, standard }: { draft: Draft; row: Row; standard: Draft }) {
  const words = useEditorWords();
  const { decks, unnamed } = usePackWords();
  const language = useLanguage();
  const playBots = usePlayBots();
  const [failure, setFailure] = useState<Upload["failure"]>();
  const played = (each: Row) => without(each, draft.own_columns);
  const trial = () => trialOf(draft, row, (each) => !knownSketch(played(each), language)?.mistakes.length, standard);

  async function start() {
    await sketchAll(draft.cards.map(played), language);
    const { draft: tried, borrowed } = trial();
    const name = borrowed.length > 0 ? words.trial.packName(draft.name.slice(0, NAME_STEM) || unnamed) : draft.name;
    const pack = await storeDraft({ ...tried, name }, language).catch((thrown) =>
      setFailure({ fileName: draft.name, problem: problemOf(thrown) }),
    );
    if (!pack) return;
    const bots = Array.from({ length: Number(row.players ?? 2) - 1 }, () => "normal");
    await playBots(bots, { pack: pack.id, opening: { camps: [{ cards: [row.id] }, ...bots.map(() => ({}))] } });
  }

  if (!hasRules(row)) return <p class={`shell-hint ${css.trialNote}`}>{words.trial.onlyText}</p>;
  const { borrowed } = trial();
  return (
    <>
      {borrowed.length > 0 && (
        <p class={`shell-hint ${css.trialNote}`}>
          {words.trial.borrows(borrowed.map((deck) => decks[colourOf(deck)]))}
        </p>
      )}
      <ActionButton class="primary" action={start}>
        {words.trial.start}
      </ActionButton>
      {failure && (
        <Dialog title={words.notYet} onClose={() => setFailure(undefined)}>
          <UploadFailure upload={{ failure }} />
        </Dialog>
      )}
    </>
  );
}
