import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./editor.fr";

export const en = {
  invent: "Invent a card",
  myCard: "My card",
  myPack: "My pack",
  packName: "Name of the pack",
  weigh: "Is it fair?",
  weighPack: "Is it fair?",
  play: "Play",
  download: "Download",
  vocabulary: "Vocabulary",
  search: "Search the words",
  undo: "Undo",
  redo: "Redo",
  notYet: "This pack is not ready",
  toCheck: "Needs a look",

  typeIn: "Type in a card",
  next: "Next card",
  menu: "Pack",
  show: "Open its page, to share",
  searchCards: "Search the cards",
  view: "View",
  asCards: "Cards",
  all: "All",
  noText: "It has no text yet.",
  noName: "Unnamed card",
  full: "This pack is full: it has 300 cards.",
  found: (count: number, all: number) =>
    all === 0
      ? "No cards yet."
      : count === all
        ? english.many(all, "card")
        : `${count} of ${english.many(all, "card")}`,
  unchanged: (count: number) => `${english.many(count, "card")} of ours, unchanged`,

  shelf: {
    title: "My packs",
    none: "You have none yet. Start with an empty pack, or with a copy of ours.",
    kept: "They stay on this device, and are saved as you go.",
    ours: "Our packs",
    oursHint: "See, copy, print or download",
    newPack: "New pack",
    empty: "Start empty",
    orCopy: "Or start from a copy of:",
    cards: (count: number) => english.many(count, "card"),
    unfinished: "not playable yet",
    manage: (name: string) => `Rename, duplicate or remove “${name}”`,
    rename: "Rename",
    delete: (name: string) => `Delete “${name}”`,
    noWayBack: "A deleted pack cannot be brought back.",
    keep: "Keep it",
    reallyDelete: "Delete",
  },
  lacks: {
    decks: (decks: string[]) =>
      `To be played on a screen, this pack needs a card with an effect, for 2 players, in its ${english.list(decks)} ${english.plural(decks.length, "deck")}.`,
    wagons: (count: number) => `It needs ${english.many(count, "more wagon")} to be played.`,
    thin: (decks: string[], count: number) =>
      `Games may be very short, since a deck that runs out ends them. There are fewer than ${count} playable cards in the ${english.list(decks)} ${english.plural(decks.length, "deck")}.`,
    borrow: "Borrow our cards",
    borrowWagons: "Borrow our wagons",
    inEditor: "Edit a copy to add some, or to borrow ours.",
  },
  adding: {
    button: "Add the cards of a file",
    added: (cards: number, wagons: number, known: number) =>
      `${english.many(cards, "card")}${wagons ? ` and ${english.many(wagons, "wagon")}` : ""} added.${known ? ` The pack already had ${english.many(known, "card")} of this file.` : ""}`,
    tooMany: "Nothing was added: a pack holds at most 300 cards, 200 wagons and 80 columns of your own.",
  },
  table: {
    title: "Table",
    slots: "Cubes",
    add: "Add a line",
    open: (name: string) => `Open “${name}”`,
    hint: "Tab goes to the next cell. Enter goes down, and adds a line at the end. Paste a list into a name to add a card for each of its lines.",
  },
  trial: {
    start: "Try this card",
    onlyText: "A text card can be printed. To try it on a screen, make it playable.",
    borrows: (decks: string[]) =>
      decks.length > 2
        ? `A trial borrows our cards for ${decks.length} decks.`
        : `A trial borrows our ${english.list(decks)} cards.`,
    packName: (name: string) => `${name} + our cards`,
  },

  kind: "Kind of card",
  playable: "Playable",
  onlyText: "Text only",
  wording: "Text",
  ownWording: "Your own wording, if you like",
  otherWording: "Text in French",
  card: "Card",
  name: "Name",
  otherName: "Name in French",
  deck: "Deck",
  decks: { blue: "Equipment", red: "Raid", green: "Mercenary", black: "Curse", yellow: "Treasure" },
  slots: "Cubes to fill it",
  slotColour: "Their colour",
  anyColour: "any",
  shelves: {
    triggers: "When",
    who: "Who sets it off",
    conditions: "Only if",
    effects: "What it does",
    picks: "Colours of cubes",
    measures: "What can be counted",
  },
  who: { you: "Its holder", opponent: "An opponent", anyone: "Anyone" },
  add: { conditions: "Add a condition", effects: "Add an effect" },
  parts: {
    NUMBER: "How many",
    NUMBERS: "Values",
    FACE: "Face",
    MEASURE: "Of what",
    COLOURS: "Colours",
    DECK: "Deck",
    DECKS: "Decks",
    CUBE: "Colour",
    per: "For each of",
    max: "At most",
  },
  anyFace: "any",
  or: "or",
  removeWord: (word: string) => `Remove “${word}”`,
  ownColumns: "Your own columns, which players never see",
  looks: "Looks and copies",
  pickPicture: "Pick a drawing",
  madeUp: "A made-up pattern",
  flavour: "Flavour text",
  copies: "Copies",
  fewestPlayers: "Fewest players",
  copy: "Duplicate",
  remove: "Remove",

  wagons: "Wagons",
  wagon: "Wagon",
  newWagon: "Add a wagon",
  symbol: "Symbol",

  balance: {
    title: "Balance",
    borrowed: "Our cards fill out the decks that are empty or thin.",
    verdicts: { strong: "Too strong", weak: "Too weak", fair: "Fair" },
    guesses: { strong: "Probably too strong", weak: "Probably too weak", fair: "Probably fair" },
    trials: (count: number) => `From ${english.many(count, "trial")}.`,
    nothingNew: "Every card plays like one of the standard pack.",
    untried: (names: string[]) =>
      `Left for the whole report, or not used with this many players: ${english.list(names)}.`,
    slower:
      "With no server, this device plays the games itself, so it is slower: allow a few minutes, and keep this tab open. It plays fewer games and tries only your new cards, so a verdict may stay at “probably”.",
    untriedHere: (names: string[]) => `Not tried, or not used with this many players: ${english.list(names)}.`,
    saveReport: "Save the report",
    cutShort: "The lab ran out of time, so its results rest on fewer games than usual.",
    stages: {
      unasked: "Starting…",
      cards: "Bots are trying your cards…",
      report: "Now the whole pack, which takes several minutes. You can close this meanwhile.",
      done: "The whole report is ready.",
      cancelled: "Stopped.",
      failed: "The lab met an error.",
    },
    stop: "Stop",
    again: "Start again",
    report: "Open the report",
    method:
      "Normal bots play each card against the same card with no text, and against the others of its deck. The green band is what that deck allows. Bots may misplay a subtle card.",
  },
};

export const useEditorWords = () => useWords({ en, fr });
