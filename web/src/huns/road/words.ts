import type { RoadStage } from "../../generated/huns";
import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./words.fr";

export const en = {
  title: "The road to the Khan",
  story: "The old Khan seeks an heir. Whoever reaches his golden tent and beats his champion will lead the horde.",
  pitch:
    "Play seven short games, each with its own twist and a few new cards. A win lets you keep one card for the next. A loss never sends you back.",
  begin: "Set out",
  map: (won: number, all: number) => `A map of the road. You have won ${won} of its ${all} stages.`,
  stage: (number: number, all: number) => `Stage ${number} of ${all}`,
  reminder: (number: number, all: number, twist: string) => `Stage ${number}/${all}: ${twist}`,
  places: [
    { name: "The home camp", story: "Nobody leaves the camp without showing that they can load a wagon." },
    { name: "The ford", story: "The river is high, and half of the plunder has gone downstream." },
    { name: "The market town", story: "Everything has a price here, and nobody pays it." },
    { name: "The salt desert", story: "The wells are dry, and something has followed you since dawn." },
    { name: "The crossroads", story: "Three clans meet under their banners. Only one will ride on." },
    { name: "The high pass", story: "There are fresh tracks in the snow. Someone got here first." },
    { name: "The golden tent", story: "The Khan’s champion sets out the dice. The old man watches, and says nothing." },
  ],
  twists: {
    heirloom: { name: "The heirloom", rule: "You start with your family’s equipment." },
    light: { name: "Light wagons", rule: "Every wagon has one slot fewer, and you start with a raid." },
    lean: { name: "A lean reserve", rule: "There are only 8 cubes of each colour, so the game ends soon." },
    scarce: {
      name: "Scarce gold",
      rule: "There are only 6 yellow cubes. Whoever takes the last one ends the game with that round.",
    },
    raiders: { name: "Raiders", rule: "Each player starts with these two raids." },
    escort: { name: "The escort", rule: "Your rival starts with a mercenary who is already at work." },
    cursed: { name: "Cursed", rule: "You start under a curse. Fill its slots to lift it, or put up with it." },
    plague: { name: "The plague", rule: "You both start under the same curse. Fill its slots to lift it." },
    crowd: { name: "The great race", rule: "You have two rivals, and every wagon has one slot fewer." },
    feud: { name: "The feud", rule: "You have two rivals, and all three of you start under the same curse." },
    ahead: { name: "A head start", rule: "Your rival has already dispatched a wagon." },
    hoard: { name: "The hoarder", rule: "Your rival starts with two treasures, but has yet to meet their conditions." },
    guard: {
      name: "The Khan’s guard",
      rule: "Your rival starts with equipment, and a mercenary who is already at work.",
    },
    wrath: {
      name: "The Khan’s wrath",
      rule: "You start under a curse, and your rival has already dispatched a wagon.",
    },
  } satisfies Record<RoadStage["twist"], object>,
  keep: "Keep one card",
  keepHint: "You won the last stage, so this card is in your camp from the start. A mercenary comes filled.",
  firstCards: "The only cards in this game",
  newCards: "New in the decks",
  play: (kept?: string) => (kept ? `Play, keeping ${kept}` : "Play"),
  resume: "Resume the game",
  afterLoss: "You lost a game, but not your place on the road. Your clan offers to send wagons ahead for you.",
  withHelp: (wagons: number) => `Try again, ${english.many(wagons, "wagon")} ahead`,
  withoutHelp: "Without help",
  onward: "Keep a card and ride on",
  backToRoad: "Back to the road",
  enterTent: "Go before the Khan",
  ending: {
    title: "The horde is yours",
    story:
      "The Khan rises, and lays his bow in your hands. At dawn ten thousand wagons turn to follow yours. Far behind, in the home camp, a child is learning to load one.",
    games: (played: number, least: number) =>
      played === least ? "You did not lose a single game." : `The road took you ${played} games.`,
  },
  again: "Ride a new road",
  anotherRoad: "Set this road aside for a new one",
  takeUp: (stage: number) => `Go back to the road that you left at stage ${stage}`,
  ended: (runs: number, best: number) => `Earlier roads finished: ${runs}. The shortest took ${best} games.`,
};

export const useRoadWords = () => useWords({ en, fr });
