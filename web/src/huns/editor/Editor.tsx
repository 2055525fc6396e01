import { useEffect, useState } from "preact/hooks";
import type { Draft, PackView, Sketch } from "../../generated/huns";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { navigate, useParameter } from "../../kit/router";
import { Waiting } from "../../play/Notices";
import { Card } from "../card/Card";
import cardsCss from "../cards/cards.module.css";
import { useEditorWords } from "../i18n/editor";
import { usePackWords } from "../i18n/packs";
import { draftOf, loadPack } from "../packs/pack";
import packsCss from "../packs/packs.module.css";
import { UploadButton, UploadFailure, useUpload } from "../packs/Upload";
import { useActions } from "./Actions";
import { CardDialog } from "./CardDialog";
import { DraftList } from "./DraftList";
import { readDraft } from "./draftRequests";
import { type Drafting, drafting, drafts, openDraft } from "./drafts";
import css from "./editor.module.css";
import { Text } from "./fields";
import { Glossary } from "./Glossary";
import { freeId, newCard, type Row, without } from "./rows";
import { useSketches } from "./sketches";
import { colourOf, DECKS } from "./vocabulary";
import { Wagons } from "./Wagons";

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
      <ul class={css.draftCards}>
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
  const fresh = { name: words.myPack, own_columns: [], cards: standard.cards, wagons: standard.wagons };
  const editing = drafting(fresh);
  const { draft, change } = editing;
  const played = (row: Row) => without(row, draft.own_columns);
  const [opened, open] = useState<string>();
  const [sketchOf, problem] = useSketches(draft.cards.map(played), opened);
  const actions = useActions(draft);
  const [dialog, setDialog] = useState<"vocabulary" | "drafts">();
  const [notices, setNotices] = useState<string[]>();

  function adopt(other: Draft, said: string[] = []) {
    setNotices(openDraft(other) ? [words.drafts.setAside, ...said] : said);
  }
  const upload = useUpload(readDraft, (read) => adopt(read.draft, read.notices));
  useEffect(() => {
    if (!given) return;
    adopt(draftOf(given));
    navigate("huns/editor", { replace: true });
  }, [given]);

  const usual = new Set(standard.cards.map((row) => JSON.stringify(row)));
  const newCardsOf = ({ cards, own_columns }: Draft) =>
    cards.filter((row) => !usual.has(JSON.stringify(without(row, own_columns))));
  const newCards = newCardsOf(draft);
  const row = draft.cards.find(({ id }) => id === opened);
  const isFull = draft.cards.length >= MOST_CARDS;

  const put = (edited: Row, merge?: string) =>
    change({ cards: draft.cards.map((old) => (old.id === opened ? edited : old)) }, merge && `${opened} ${merge}`);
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
        <div class={`${packsCss.buttons} ${css.deskButtons}`}>
          {tests}
          <UndoButtons {...editing} />
          <ActionButton action={actions.print}>{printIt}</ActionButton>
          <ActionButton action={actions.download}>{words.download}</ActionButton>
          <UploadButton upload={upload} />
          <button type="button" class="button" aria-haspopup="dialog" onClick={() => setDialog("vocabulary")}>
            {words.vocabulary}
          </button>
          <button type="button" class="button" onClick={() => adopt(fresh)}>
            {words.startAgain}
          </button>
          {drafts.value.length > 0 && (
            <button
              type="button"
              class={`button ${css.toDrafts}`}
              aria-haspopup="dialog"
              onClick={() => setDialog("drafts")}
            >
              {words.drafts.title} ({drafts.value.length})
            </button>
          )}
        </div>
        <p class="shell-hint">{words.kept}</p>
        <div role="status" class="shell-hint user-text">
          {notices?.join(" ")}
        </div>
      </section>
      <UploadFailure upload={upload} />
      <FormProblem problem={problem} />
      <Shelf title={words.yourCards} rows={newCards} sketchOf={(each) => sketchOf(played(each))} onOpen={open} />
      {DECKS.map((deck) => (
        <Shelf
          key={deck}
          title={words.decks[colourOf(deck)]}
          rows={draft.cards.filter((each) => each.deck === deck && !newCards.includes(each))}
          sketchOf={(each) => sketchOf(played(each))}
          onOpen={open}
        />
      ))}
      <Wagons {...editing} />
      {row && (
        <CardDialog
          key={row.id}
          row={row}
          ownColumns={draft.own_columns}
          onChange={put}
          onClose={() => open(undefined)}
          after={
            <>
              {" "}
              <UndoButtons {...editing} />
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
            </>
          }
        >
          {tests}
        </CardDialog>
      )}
      {dialog === "vocabulary" && (
        <Dialog title={words.vocabulary} onClose={() => setDialog(undefined)}>
          <Glossary />
        </Dialog>
      )}
      {dialog === "drafts" && (
        <DraftList
          newCardsOf={newCardsOf}
          onClose={() => {
            setDialog(undefined);
            setNotices([]);
          }}
        />
      )}
      {actions.dialogs}
    </>
  );
}

/** Edits the device's open draft. A pack in the address is opened as one more draft. */
export function Editor() {
  const words = useEditorWords();
  const id = useParameter("pack");
  const standard = useLoaded("standard", () => loadPack(null));
  const given = useLoaded(id ?? "", async () => (id ? loadPack(id) : undefined));
  return (
    <div class={`shell-page shell-stack ${cardsCss.page} ${packsCss.workshop} ${css.editor}`}>
      <h1>{words.editor}</h1>
      <FormProblem problem={standard.problem ?? given.problem} />
      {standard.value ? <Desk standard={standard.value} given={given.value} /> : !standard.problem && <Waiting />}
    </div>
  );
}
