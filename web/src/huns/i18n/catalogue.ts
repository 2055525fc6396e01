import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./catalogue.fr";

const { list, many } = english;

export const en = {
  title: "Huns cards and wagons",
  search: "Search",
  playerCount: "Number of players",
  players: (count: number) => `${count} players`,
  fromPlayers: (count: number) => (count === 4 ? "4 players only" : `${count} players or more`),
  deck: "Deck",
  all: "All",
  wagons: "Wagons",
  found: (cards: number, wagons: number) =>
    list([cards ? many(cards, "card") : [], wagons ? many(wagons, "wagon") : []].flat()) ||
    "Nothing matches this search.",
  about: {
    blue: "Works from the moment it is played.",
    red: "Works once, when you activate it. One raid a turn at most.",
    green: "Works once its slots are filled.",
    black: "Given to an opponent, who flees it or bears it until its slots are filled.",
    yellow: "Scores if its condition holds at the end of the game.",
    wagons: "Dispatched as soon as its slots are full.",
  },
  legend: "What the icons mean",
  icons: {
    arrow: "Cause on the left, effect on the right",
    check: "After the action shown",
    die: "A die, or taking one",
    plunder: "Plundering",
    draw: "Drawing",
    dispatch: "Dispatching, or a dispatched wagon",
    fill: "Filling a card",
    flee: "Fleeing a curse",
    steal: "Stealing",
    look: "Seeing what you take",
    shield: "Protection",
    dawn: "At the start of the turn",
    last: "The round’s last die",
    lead: "Points at the end of the game",
    opponent: "An opponent",
    everyone: "Any player, or each opponent",
    most: "The most",
    fewest: "The fewest, or the lowest",
    use: "When you choose, once a round",
    swap: "Swapping, or turning a die",
    again: "Again",
    beside: "A neighbouring colour",
    back: "Going back to the reserve",
    close: "Discarding",
    wagon: "A wagon",
    reserve: "The reserve",
    stash: "In the stash",
    zone: "In one zone of the stash",
    zones: "Zones of the stash with cubes",
    equipment: "Equipment",
    raid: "A raid, or activating one",
    mercenary: "A mercenary",
    curse: "A curse",
    treasure: "A treasure",
  },
  anyCube: "A cube of any colour",
  marks: {
    "∞": "Always",
    "①": "Once, or on the round’s first turn",
    "/": "Or",
    "≠": "Of different symbols",
    "×": "For each",
    "≥": "At least",
    "≤": "At most",
    "╱": "Struck through: barred",
  },
};

export const useCatalogueWords = () => useWords({ en, fr });
