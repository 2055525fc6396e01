// Changes to a card's row that keep it playable.
import type { Written } from "../../generated/huns";
import type { Language } from "../../kit/i18n";
import { cellOf, phrasesOf } from "./phrase";
import { colourOf, find, fitting, picksFor, triggersFor, wordOf } from "./vocabulary";

export type Row = Record<string, string>;

export const MOST_LETTERS = { name: 60, line: 120, text: 400 };
export const RULE_COLUMNS = ["trigger", "who", "condition", "effects"];

const IMPLIED: Row = { raid: "activate", treasure: "game-end" };
const STARTS: Record<string, Row> = {
  equipment: { trigger: "after-plunder", effects: "gain 1 that" },
  raid: { effects: "gain 2 any" },
  mercenary: { slots: "3", trigger: "turn-start", effects: "gain 1 green" },
  curse: { slots: "3", trigger: "after-draw", effects: "lose 1" },
  treasure: { condition: "at-least 5 red" },
};

export const triggerOf = (row: Row) => row.trigger ?? IMPLIED[row.deck ?? ""] ?? "always";
/** Without any, a card is only text. */
export const hasRules = (row: Row) => Boolean(row.effects || row.condition);
/** Nothing has been typed in it yet. */
export const isBlank = (row: Row) => Object.keys(without(row, ["id", "deck", "slots", "trigger"])).length === 0;
export const nameOf = (row: Row, language: Language) => row[language] ?? row.en ?? row.fr ?? "";

/** An empty cell is left out, as in the server's rows. */
export function changed(row: Row, cells: Row): Row {
  return Object.fromEntries(Object.entries({ ...row, ...cells }).filter(([, cell]) => cell !== ""));
}

export function without(row: Row, columns: string[]): Row {
  return Object.fromEntries(Object.entries(row).filter(([column]) => !columns.includes(column)));
}

export function freeId(rows: Row[]): string {
  let number = 1;
  while (rows.some(({ id }) => id === `card-${number}`)) number++;
  return `card-${number}`;
}

export const newCard = (deck: string, cells: Row): Row => ({ deck, ...STARTS[deck], ...cells });
export const textCard = (deck: string): Row => without(newCard(deck, {}), RULE_COLUMNS);

/** Keeps whatever still fits or is not understood, and otherwise starts from the trigger's example. */
export function withTrigger(row: Row, trigger: string): Row {
  const deck = colourOf(row.deck);
  const { who = [], sample = [] } = find("triggers", trigger) ?? {};
  const example = cellOf(sample);
  const fits = (shelf: "conditions" | "effects") => (phrase: Written) =>
    [phrase, phrase.otherwise ?? phrase].every((each) => {
      const word = wordOf(each);
      const pick = find("picks", each.parts.find(({ kind }) => kind === "CUBE")?.words[0]);
      return !word || (fitting(shelf, deck, trigger).includes(word) && (!pick || picksFor(trigger).includes(pick)));
    });
  const condition = cellOf(phrasesOf(row.condition).filter(fits("conditions")));
  const effects = cellOf(phrasesOf(row.effects).filter(fits("effects")));
  const needed: Row =
    deck === "yellow" ? { condition: condition || (effects ? "" : example) } : { effects: effects || example };
  return changed(row, {
    trigger: trigger === IMPLIED[row.deck ?? ""] ? "" : trigger,
    who: who.includes(row.who ?? "") ? (row.who ?? "") : "",
    condition,
    effects,
    ...(hasRules(row) ? needed : {}),
  });
}

export function withDeck(row: Row, deck: string): Row {
  const start = newCard(deck, {});
  const isKept = triggersFor(colourOf(deck)).some(({ id }) => id === triggerOf(row));
  const slots = start.slots ? (row.slots ?? start.slots) : "";
  if (!hasRules(row)) return without(changed(row, { deck, slots }), RULE_COLUMNS);
  return withTrigger(changed(row, { deck, slots }), triggerOf(isKept ? row : start));
}
