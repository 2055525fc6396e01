import "../art/art.css";
import "../cards/cards.css";
import "../packs/packs.css";
import "./editor.css";
import { useEffect, useState } from "preact/hooks";
import type { PackView, Sketch } from "../../generated/huns";
import { ActionButton } from "../../shell/ActionButton";
import { Dialog } from "../../shell/Dialog";
import { useLanguage } from "../../shell/i18n";
import { useLoaded } from "../../shell/loading";
import { FormProblem, Waiting } from "../../shell/Notices";
import { navigate, useParameter } from "../../shell/router";
import { Card } from "../card/Card";
import { loadPack } from "../packs/pack";
import { UploadButton, UploadFailure, useUpload } from "../packs/Upload";
import { usePackWords } from "../packs/words";
import { useActions } from "./Actions";
import { CardForm } from "./CardForm";
import { type Drafting, useDraft } from "./draft";
import { Text } from "./fields";
import { Glossary } from "./Glossary";
import { freeId, newCard, type Row } from "./rows";
import { useSketches } from "./sketches";
import { colourOf, DECKS } from "./vocabulary";
import { Wagons } from "./Wagons";
import { useEditorWords } from "./words";

const MOST_CARDS = 300;

function UndoButtons({ undo, redo }: Drafting) {
  const words = useEditorWords();
  return (
    <>
      <button type="button" class="button" data-repeats aria-disabled={!undo} onClick={undo}>
        {words.undo}
      </button>
      <button type="button" class="button" data-repeats aria-disabled={!redo} onClick={redo}>
        {words.redo}
      </button>
    </>
  );
}

interface ShelfProps {
  title: string;
  rows: Row[];
  sketchOf(row: Row): Sketch | undefined;
  onOpen(id: string | undefined): void;
}

function Shelf({ title, rows, sketchOf, onOpen }: ShelfProps) {
  const words = useEditorWords();
  if (rows.length === 0) return null;
  return (
    <section class="shell-stack">
      <h2>{title}</h2>
      <ul class="h-draft-cards">
        {rows.map((row) => {
          const { face, mistakes = [], notices = [] } = sketchOf(row) ?? {};
          return (
            <li key={row.id}>
              <button type="button" aria-haspopup="dialog" onClick={() => onOpen(row.id)}>
                {face ? <Card face={face} size="full" /> : (row.en ?? row.fr ?? row.id)}
              </button>
              {row.copies && <small>× {row.copies}</small>}
              {mistakes.length + notices.length > 0 && <small class="shell-problem">{words.toCheck}</small>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Desk({ standard, given }: { standard: PackView; given: PackView | undefined }) {
  const words = useEditorWords();
  const { printIt } = usePackWords();
  const language = useLanguage();
  const fresh = { name: words.myPack, cards: standard.cards, wagons: standard.wagons };
  const drafting = useDraft(fresh);
  const { draft, change } = drafting;
  const [sketchOf, problem] = useSketches(draft.cards);
  const actions = useActions(draft);
  const [opened, open] = useState<string>();
  const [isReading, setReading] = useState(false);
  const adopt = ({ name, cards, wagons }: PackView) => change({ name, cards, wagons });
  const [notices, setNotices] = useState<string[]>();
  const upload = useUpload((pack) => {
    adopt(pack);
    setNotices(pack.notices);
  });
  useEffect(() => {
    if (!given) return;
    adopt(given);
    navigate("huns/editor", { replace: true });
  }, [given]);

  const usual = new Set(standard.cards.map((row) => JSON.stringify(row)));
  const isOwn = (row: Row) => !usual.has(JSON.stringify(row));
  const pictureNames = Object.fromEntries(standard.cards.map((row) => [row.picture, row[language] ?? ""]));
  const row = draft.cards.find(({ id }) => id === opened);
  const sketch = row && sketchOf(row);
  const isFull = draft.cards.length >= MOST_CARDS;

  function add(added: Row) {
    if (isFull) return;
    const id = freeId(draft.cards);
    change({ cards: [...draft.cards, { ...added, id }] });
    open(id);
  }
  const tests = (
    <>
      <ActionButton class="primary" action={actions.weigh}>
        {words.weigh}
      </ActionButton>
      <ActionButton action={actions.play}>{words.play}</ActionButton>
    </>
  );

  return (
    <>
      <section class="panel shell-stack">
        <button
          type="button"
          class="button primary big"
          aria-disabled={isFull}
          onClick={() => add(newCard("raid", { [language]: words.myCard }))}
        >
          {words.invent}
        </button>
        <Text label={words.packName} most={60} value={draft.name} onChange={(name) => change({ name }, "name")} />
        <div class="h-pack-buttons h-desk-buttons">
          {tests}
          <UndoButtons {...drafting} />
          <ActionButton action={actions.print}>{printIt}</ActionButton>
          <ActionButton action={actions.download}>{words.download}</ActionButton>
          <UploadButton upload={upload} />
          <button type="button" class="button" aria-haspopup="dialog" onClick={() => setReading(true)}>
            {words.vocabulary}
          </button>
          <button type="button" class="button" onClick={() => change(fresh)}>
            {words.startAgain}
          </button>
        </div>
        <p class="shell-hint">{words.kept}</p>
        <div role="status" class="shell-hint user-text">
          {notices?.join(" ")}
        </div>
      </section>
      <UploadFailure upload={upload} />
      <FormProblem problem={problem} />
      <Shelf title={words.yourCards} rows={draft.cards.filter(isOwn)} sketchOf={sketchOf} onOpen={open} />
      {DECKS.map((deck) => (
        <Shelf
          key={deck}
          title={words.decks[colourOf(deck)]}
          rows={draft.cards.filter((each) => each.deck === deck && !isOwn(each))}
          sketchOf={sketchOf}
          onOpen={open}
        />
      ))}
      <Wagons {...drafting} />
      {row && (
        <Dialog key={row.id} title={words.card} class="h-card-editor" onClose={() => open(undefined)}>
          <div class="h-card-preview">
            <div>{sketch?.face && <Card face={sketch.face} size="full" />}</div>
            <div role="status">
              <p>{sketch?.mistakes.length === 0 && sketch.face?.text[language]}</p>
              <FormProblem problem={problem} />
              {[...(sketch?.mistakes ?? []), ...(sketch?.notices ?? [])].map((each) => (
                <p key={each} class="shell-problem user-text">
                  {each}
                </p>
              ))}
            </div>
            <div class="h-pack-buttons">{tests}</div>
          </div>
          <div class="shell-stack">
            <CardForm
              {...{ row, pictureNames }}
              face={sketch?.face}
              onChange={(edited, merge) =>
                change({ cards: draft.cards.map((old) => (old.id === row.id ? edited : old)) }, merge)
              }
            />
            <div class="h-pack-buttons h-desk-buttons">
              <UndoButtons {...drafting} />
              <button type="button" class="button" aria-disabled={isFull} onClick={() => add(row)}>
                {words.copy}
              </button>
              <button
                type="button"
                class="button"
                onClick={() => change({ cards: draft.cards.filter(({ id }) => id !== row.id) })}
              >
                {words.remove}
              </button>
            </div>
          </div>
        </Dialog>
      )}
      {isReading && (
        <Dialog title={words.vocabulary} onClose={() => setReading(false)}>
          <Glossary />
        </Dialog>
      )}
      {actions.dialogs}
    </>
  );
}

/** Edits the device's draft. With a pack in the address, that pack becomes the draft, which can be undone. */
export function Editor() {
  const words = useEditorWords();
  const id = useParameter("pack");
  const standard = useLoaded("standard", () => loadPack(null));
  const given = useLoaded(id ?? "", async () => (id ? loadPack(id) : undefined));
  return (
    <div class="shell-page shell-stack h-cards-page h-workshop h-editor">
      <h1>{words.editor}</h1>
      <FormProblem problem={standard.problem ?? given.problem} />
      {standard.value ? <Desk standard={standard.value} given={given.value} /> : !standard.problem && <Waiting />}
    </div>
  );
}
