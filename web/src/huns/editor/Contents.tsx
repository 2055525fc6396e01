import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { Draft, Sketch } from "../../generated/huns";
import { LineIcon } from "../../kit/Icon";
import { useLanguage } from "../../kit/i18n";
import { stored } from "../../kit/stored";
import { Icon } from "../art/Icon";
import { DECK_ICONS } from "../card/signs";
import cardsCss from "../cards/cards.module.css";
import { matches } from "../cards/search";
import { useEditorWords } from "../i18n/editor";
import { Switch } from "../score/Switch";
import { CardGrid } from "./CardGrid";
import { CardTable } from "./CardTable";
import type { Drafting } from "./drafts";
import css from "./editor.module.css";
import { MOST_CARDS } from "./joining";
import { changed, freeId, isBlank, type Row, textCard, without } from "./rows";
import { colourOf, DECKS } from "./vocabulary";
import { Wagons } from "./Wagons";

const view = stored("huns.editorView", v.picklist(["cards", "table"]), "cards");

const ARROWS = { undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3", redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3" };

export function UndoButtons(editing: Drafting) {
  const words = useEditorWords();
  return (["undo", "redo"] as const).map((move) => (
    <button
      key={move}
      type="button"
      class="button icon"
      data-repeats
      title={words[move]}
      aria-label={words[move]}
      aria-disabled={!editing[move]}
      onClick={editing[move]}
    >
      <LineIcon path={ARROWS[move]} />
    </button>
  ));
}

interface Props {
  editing: Drafting;
  standard: Draft;
  sketchOf(row: Row): Sketch | undefined;
  onOpen(id: string | undefined): void;
}

/** A draft's cards and wagons, to search and to change. */
export function Contents({ editing, standard, sketchOf, onOpen }: Props) {
  const words = useEditorWords();
  const language = useLanguage();
  const { draft, change } = editing;
  const [query, setQuery] = useState("");
  const [only, setOnly] = useState("all");
  // A line must not leave the table while it is typed in.
  const pinned = useMemo(() => new Set<string | undefined>(), [query, only, view.value]);

  function isFound(row: Row): boolean {
    const written = ["en", "fr", "text_en", "text_fr", "flavour", ...draft.own_columns].map((key) => row[key] ?? "");
    const said = [sketchOf(row)?.face?.text[language] ?? "", words.decks[colourOf(row.deck)]];
    return ["all", row.deck].includes(only) && matches(query, ...written, ...said);
  }
  function put(row: Row, merge?: string) {
    pinned.add(row.id);
    change({ cards: draft.cards.map((old) => (old.id === row.id ? row : old)) }, merge && `${row.id} ${merge}`);
  }
  function add(added: Row[], like?: Row) {
    const cards = draft.cards.filter((row) => row !== like || !isBlank(row));
    const deck = DECKS.includes(only) ? only : (like?.deck ?? "equipment");
    for (const cells of added.slice(0, MOST_CARDS - cards.length)) {
      const id = freeId(cards);
      pinned.add(id);
      cards.push(changed(textCard(deck), { ...cells, id }));
    }
    change({ cards });
  }

  const found = draft.cards.filter((row) => pinned.has(row.id) || isFound(row));
  const ours = new Set(standard.cards.map((row) => JSON.stringify(row)));
  const isFolding = only === "all" && !query;
  const folded = found.filter((row) => isFolding && ours.has(JSON.stringify(without(row, draft.own_columns))));
  const [startsUnfolded] = useState(folded.length === found.length);
  const tab = (id: string, icon: Parameters<typeof Icon>[0]["name"], name: string): [string, ComponentChildren] => [
    id,
    <>
      <Icon name={icon} />
      <span class={cardsCss.shelfName}>{name}</span>
    </>,
  ];
  const tabs = DECKS.map((deck) => tab(deck, DECK_ICONS[colourOf(deck)], words.decks[colourOf(deck)]));
  return (
    <div class={css.contents}>
      <div class={css.tools}>
        <input
          type="search"
          class="input"
          placeholder={words.searchCards}
          aria-label={words.searchCards}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <Switch<"cards" | "table">
          label={words.view}
          options={[
            ["cards", words.asCards],
            ["table", words.table.title],
          ]}
          value={view.value}
          onChange={view.set}
        />
      </div>
      <Switch
        label={words.deck}
        options={[["all", words.all], ...tabs, tab("wagons", "wagon", words.wagons)]}
        value={only}
        onChange={setOnly}
      />
      {only === "wagons" ? (
        <Wagons {...editing} />
      ) : (
        <>
          <p class="shell-hint" role="status">
            {draft.cards.length >= MOST_CARDS ? words.full : words.found(found.length, draft.cards.length)}
          </p>
          {view.value === "table" ? (
            <CardTable rows={found} onChange={put} onAdd={add} {...{ sketchOf, onOpen }} />
          ) : (
            <CardGrid rows={found.filter((row) => !folded.includes(row))} {...{ sketchOf, onOpen }} />
          )}
          {view.value === "cards" && folded.length > 0 && (
            <details class={css.folded} open={startsUnfolded}>
              <summary>{words.unchanged(folded.length)}</summary>
              <CardGrid rows={folded} {...{ sketchOf, onOpen }} />
            </details>
          )}
        </>
      )}
    </div>
  );
}
