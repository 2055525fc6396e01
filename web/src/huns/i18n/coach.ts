import type { Colour, FactKind } from "../../generated/huns";
import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./coach.fr";

/** What a move or a fact may name, already in words. */
export interface Named {
  count: number;
  amount: number;
  /** Which of the camp's wagons of that symbol, from 1; 0 if it has only one. */
  nth: number;
  colour: Colour;
  cubes: string;
  card: string;
  text: string;
  player: string;
  symbol: string;
  /** A wagon's slots. */
  slots: string;
}

type Phrase = (named: Named) => string;

const { many } = english;
const points = (count: number) => many(count, "point");
const kinds = { blue: "equipment", red: "raid", green: "mercenary", black: "curse", yellow: "treasure" };

const wagon = ({ symbol, nth }: Named) =>
  `the ${nth ? `${["first", "second", "third"][nth - 1] ?? `no. ${nth}`} ` : ""}${symbol} wagon`;

const deeds = {
  draw: ({ colour }) => `draw with the ${colour} die`,
  plunder: ({ colour }) => `plunder with the ${colour} die`,
  keep: ({ card }) => `play ${card}`,
  curse: ({ player }) => `curse ${player}`,
  accept: () => "accept the curse",
  flee: () => "flee the curse",
  load: (named) => `load ${wagon(named)}`,
  fill: ({ card }) => `put the cubes on ${card}`,
  return: () => "put the cubes back",
  wagon: ({ symbol, slots }) => `take the ${symbol} wagon for ${slots}`,
  pile: () => "take the pile’s top wagon",
  raid: ({ card }) => `activate ${card}`,
  end: () => "end the turn",
  colour: ({ colour }) => `choose ${colour}`,
  seat: ({ player }) => `steal from ${player}`,
  unload: (named) => `choose ${wagon(named)}`,
  use: ({ card }) => `use ${card}`,
  card: ({ card }) => `choose ${card}`,
  face: ({ count }) => `turn the die to ${count}`,
  zone: ({ symbol }) => `choose the ${symbol} zone`,
} satisfies Record<string, Phrase>;

const facts: Record<FactKind, Phrase> = {
  ends_ahead: ({ count }) => `It makes this the last round, with a lead of ${points(count)}.`,
  dispatches: (named) => `It lets ${wagon(named)} leave, for ${points(named.count)} in all.`,
  fills: ({ card }) => `It brings enough to fill ${card}.`,
  feeds: ({ card }) => `It helps to fill ${card}.`,
  loads: ({ cubes }) => `The wagons have room for ${cubes}.`,
  nears: ({ cubes }) => `That wagon can get within ${cubes} of leaving.`,
  scores: ({ count }) => `It scores ${points(count)} at once.`,
  goal_met: ({ count }) => `As things stand, it would score ${points(count)} at the end.`,
  goal_likely: ({ count }) => `This camp has about a ${count}% chance of meeting its goal.`,
  hopes: ({ card }) => `The best card left there for this camp is ${card}.`,
  small: ({ cubes }) => `It needs only ${cubes}, the fewest on offer.`,
  takes_best: ({ player }) => `It takes the die that suits ${player}, who plays next.`,
  later_wagons: ({ amount }) => `Over the game, this camp’s wagons then bring about ${points(amount)} more.`,
  later_cards: ({ amount }) => `Over the game, this camp’s cards then bring about ${points(amount)} more.`,
  later_rival: ({ amount, player }) => `Over the game, it costs ${player} about ${points(amount)}.`,
  owes: ({ card, count }) => `${card} costs ${points(count)} unless it is filled.`,
  draws: ({ count, colour }) =>
    count > 1 ? `It gives a choice of ${count} ${kinds[colour]} cards.` : `It brings one ${kinds[colour]} card.`,
  effect: ({ text }) => `The card says: “${text}”`,
  hauls: ({ cubes }) => `It brings up to ${cubes}.`,
  saves_raid: () => "The raid stays ready for a better turn.",
  spares: ({ count }) => `Fleeing costs ${points(count)}.`,
  escapes: ({ card }) => `${card} then has no effect, and needs no cubes.`,
  hits_rival: ({ player }) => `No opponent has more points than ${player}.`,
  widens: ({ colour }) => `It takes ${colour}, for which this camp has no free slot.`,
  symbol: ({ symbol }) => `Once it leaves, its ${symbol} adds a point for symbols.`,
  denies: ({ player }) => `With that die, ${player} could complete a wagon next.`,
  sets_off: ({ card }) => `It sets off ${card}.`,
  ends_behind: ({ count }) => `It makes this the last round, while ${points(count)} behind.`,
  costs: ({ count }) => `It costs ${points(count)} at once.`,
  brings_nothing: () => "It brings nothing.",
  wastes: ({ cubes }) => `It wastes ${cubes}.`,
};

export const en = {
  deeds: deeds as Record<keyof typeof deeds, Phrase>,
  instead: (deed: string, colour: Colour) => `${deed}, taking ${colour} cubes`,
  facts,
  noFact: "It does best when the game is played on from here.",

  option: "Hints",
  options: { solo: "Only for one person against bots", on: "For everyone", off: "Never" },
  lead: "Who leads",
  leads: { lot: "By lot, then each in turn", first: "Always the first seat" },
  hint: "Hint",
  thinking: "The coach is thinking…",
  margin: (count: number, other: string) => `About ${points(count)} better than the next best: ${other}.`,
  close: (other: string) => `A close second: ${other}.`,

  coach: "Coach",
  title: "The coach’s review",
  method: "Each decision is judged on what its player could see. Costs are estimates, in points of final lead.",
  cutShort: "The coach ran out of time before it had studied the whole game. This is what it found.",
  running: "The coach is going through the game. You can close this and come back.",
  progress: "Progress of the review",
  ready: "The review is ready.",
  retry: "Try again",
  nobody: "Only bots played this game.",
  found: (count: number, decisions: number): string => {
    if (decisions === 0) return "No decision to judge.";
    const among = many(decisions, "decision");
    if (count >= 3) return `The three costliest of ${among}.`;
    return count ? `Only ${many(count, "clear mistake")} in ${among}.` : `No clear mistake in ${among}.`;
  },
  cost: (count: number) => `about ${points(count)} lost`,
  played: "Played",
  better: "Better",
};

export const useCoachWords = () => useWords({ en, fr });
