import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "../../generated/huns";
import { ActionButton } from "../../kit/ActionButton";
import { Icon } from "../../kit/Icon";
import { useLanguage } from "../../kit/i18n";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { navigate, useParameter } from "../../kit/router";
import { Waiting } from "../../play/Notices";
import cardsCss from "../cards/cards.module.css";
import { useEditorWords } from "../i18n/editor";
import { usePackWords } from "../i18n/packs";
import { draftOf, loadPack } from "../packs/pack";
import { useActions } from "./Actions";
import { CardDialog } from "./CardDialog";
import { Contents, UndoButtons } from "./Contents";
import { type Drafting, drafting, emptyDraft, openDraft } from "./drafts";
import css from "./editor.module.css";
import { borrowing, countOf, emptyDecks, FEWEST_WAGONS, MOST_CARDS, THIN, thinDecks } from "./joining";
import { PackMenu } from "./PackMenu";
import { freeId, hasRules, isBlank, newCard, type Row, textCard, without } from "./rows";
import { useSketches } from "./sketches";
import { TryButton } from "./TryButton";
import { colourOf } from "./vocabulary";

/** What keeps the pack from being played, or else would cut its games short. */
function Lacks({ draft, change, standard }: Drafting & { standard: Draft }) {
  const words = useEditorWords().lacks;
  const names = usePackWords().decks;
  const empty = emptyDecks(draft.cards);
  const decks = empty.length > 0 ? empty : thinDecks(draft.cards);
  const named = decks.map((deck) => names[colourOf(deck)]);
  const wagons = FEWEST_WAGONS - countOf(draft.wagons);
  if (decks.length === 0 && wagons <= 0) return null;
  const whole = borrowing(draft, standard, decks);
  return (
    <section class={css.lacks}>
      <p>
        {decks.length > 0 && (empty.length > 0 ? words.decks(named) : words.thin(named, THIN))}{" "}
        {wagons > 0 && words.wagons(wagons)}
      </p>
      {countOf(whole.cards) <= MOST_CARDS && (
        <button type="button" class="button" onClick={() => change(whole)}>
          {decks.length > 0 ? words.borrow : words.borrowWagons}
        </button>
      )}
    </section>
  );
}

function Desk({ standard }: { standard: Draft }) {
  const words = useEditorWords();
  const { unnamed, printIt } = usePackWords();
  const language = useLanguage();
  const editing = drafting(emptyDraft(words.myPack, standard.wagons));
  const { draft, change } = editing;
  const played = (row: Row) => without(row, draft.own_columns);
  const [opened, open] = useState<string>();
  const [added, setAdded] = useState<string>();
  const [sketchOf, problem] = useSketches(draft.cards.map(played));
  const actions = useActions(draft, standard);
  const row = draft.cards.find(({ id }) => id === opened);
  const isFull = draft.cards.length >= MOST_CARDS;
  const isPlayable = emptyDecks(draft.cards).length === 0 && countOf(draft.wagons) >= FEWEST_WAGONS;

  const put = (edited: Row, merge?: string) =>
    change({ cards: draft.cards.map((old) => (old.id === opened ? edited : old)) }, merge && `${opened} ${merge}`);
  function add(cells: Row) {
    if (isFull) return;
    const id = freeId(draft.cards);
    change({ cards: [...draft.cards, { ...cells, id }] });
    setAdded(id);
    open(id);
  }
  function close() {
    if (row && row.id === added && isBlank(row)) change({ cards: draft.cards.filter((each) => each !== row) });
    setAdded(undefined);
    open(undefined);
  }

  return (
    <>
      <div class={css.title}>
        <a href="huns/workshop">{words.shelf.title}</a>
        <h1 class="user-text">
          <bdi>{draft.name || unnamed}</bdi>
        </h1>
        <UndoButtons {...editing} />
        <PackMenu {...{ editing, standard, actions }} />
      </div>
      <div class={css.starts}>
        <button
          type="button"
          class="button primary"
          aria-disabled={isFull}
          onClick={() => add(newCard("raid", { [language]: words.myCard }))}
        >
          <Icon name="plus" /> {words.invent}
        </button>
        <button type="button" class="button" aria-disabled={isFull} onClick={() => add(textCard("equipment"))}>
          <Icon name="pencil" /> {words.typeIn}
        </button>
        {isPlayable && <ActionButton action={actions.play}>{words.play}</ActionButton>}
      </div>
      <Lacks {...editing} standard={standard} />
      <FormProblem problem={problem} />
      <Contents {...{ editing, standard }} sketchOf={(each) => sketchOf(played(each))} onOpen={open} />
      {row && (
        <CardDialog
          key={row.id}
          row={row}
          ownColumns={draft.own_columns}
          isNew={row.id === added}
          onChange={put}
          onClose={close}
          after={
            <>
              <UndoButtons {...editing} />
              <ActionButton action={() => actions.printCard(row)}>{printIt}</ActionButton>
              <button type="button" class="button" aria-disabled={isFull} onClick={() => add(row)}>
                {words.copy}
              </button>
              <button
                type="button"
                class="button"
                onClick={() => {
                  change({ cards: draft.cards.filter(({ id }) => id !== row.id) });
                  close();
                }}
              >
                {words.remove}
              </button>
            </>
          }
        >
          <TryButton {...{ draft, row, standard }} />
          {hasRules(row) ? (
            <ActionButton action={actions.weigh}>{words.weigh}</ActionButton>
          ) : (
            <button
              type="button"
              class="button primary"
              aria-disabled={isFull || isBlank(row)}
              onClick={() => isBlank(row) || add(textCard(row.deck ?? "equipment"))}
            >
              {words.next}
            </button>
          )}
        </CardDialog>
      )}
      {actions.dialogs}
    </>
  );
}

/** Edits the first pack of the shelf. A pack in the address is first copied there. */
export function Editor() {
  const id = useParameter("pack");
  const standard = useLoaded("standard", () => loadPack(null));
  const given = useLoaded(id ?? "", async () => (id ? loadPack(id) : undefined));
  useLayoutEffect(() => {
    if (!given.value) return;
    openDraft(draftOf(given.value));
    navigate("huns/editor", { replace: true });
  }, [given.value]);
  const problem = standard.problem ?? given.problem;
  return (
    <div class={`shell-page shell-stack ${cardsCss.page} ${css.editor}`}>
      <FormProblem problem={problem} />
      {standard.value && !id ? <Desk standard={draftOf(standard.value)} /> : !problem && <Waiting />}
    </div>
  );
}
