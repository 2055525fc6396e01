import type { Stars } from "../../generated/topthat";
import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import type { Demand, Drop, Piece } from "../pieces";
import { fr } from "./table.fr";

const the = (piece: Piece) => `the ${piece}`;
const { list, many } = english;

export const en = {
  drop: ({ piece, mouth }: Drop): string => (mouth ? `${piece}, mouth ${mouth}` : piece),
  demand: ({ piece, grey, starred }: Demand, stars: Stars) =>
    `${piece} ${grey ? "hidden" : "visible"}${starred ? ` and ${stars}` : ""}`,
  demandTag: ({ grey, starred }: Demand, stars: Stars) =>
    `${grey ? "hidden" : "visible"}${starred ? `, ${stars}` : ""}`,
  card: (demands: string) => `Card: ${demands}.`,
  difficulty: (level: number, most: number) => `Difficulty ${level} of ${most}`,
  stack: (drops: string) => `Stack, in order: ${drops}.`,
  inside: (inner: Piece, outer: Piece) => `The ${inner} is inside ${the(outer)}.`,
  emptyStack: "The stack is empty.",
  toppled: "It fell over!",

  yourPieces: "Your pieces",
  place: (drop: string) => `Place the ${drop}`,
  flip: (piece: Piece) => `Flip ${the(piece)}`,
  takeBack: "Take back",
  clear: "Clear",
  cutAway: "See inside",
  call: "Top That!",
  hint: "Tap or drag a piece",
  keyNames: { Enter: "Enter", Space: "Space", Backspace: "⌫" },

  round: (round: number) => `Round ${round}`,
  getReady: "Get ready…",
  waiting: "Waiting for a player",
  secondsLeft: (seconds: number) => `${seconds} s left`,
  seconds: (ms: number) => `${(ms / 1000).toFixed(2)} s`,
  scores: "Scores",
  cards: (count: number) => many(count, "card"),
  deckLeft: (count: number) => `${many(count, "card")} left`,
  seat: { wins: "wins the card", right: "done", out: "out", resigned: "resigned", away: "away" },
  pause: "Pause",
  paused: "Paused",
  willPause: "Pausing after this card",
  pauseAsked: "Cancel the pause after this card",
  headStartRuns: "Head start!",
  resume: "Resume",
  placed: (pieces: number) => `${many(pieces, "piece")} placed`,
  headStart: "Head start for the others",
  startsIn: (seconds: number) => `Starts in ${seconds} s`,
  startsLater: (time: string) => `starts ${time} later`,
  delay: (ms: number) => `${Math.ceil(ms / 100) / 10} s`,
  mute: "Mute",
  sitAround: "Sit face to face",
  sitInRow: "Sit side by side",
  watching: "You are watching",

  right: "That’s right!",
  rightDetail: "Was anyone quicker?",
  wrong: "Not quite!",
  wrongDetail: "You are back in for the next card.",
  faults: {
    topples: (piece: Piece) => `The ${piece} cannot stand on the rabbit.`,
    missing: (piece: Piece) => `The ${piece} is missing.`,
    should_be_left_out: (piece: Piece) => `The ${piece} is not on the card.`,
    should_be_hidden: (piece: Piece) => `The ${piece} must be hidden.`,
    should_be_visible: (piece: Piece) => `The ${piece} must be fully visible.`,
    should_be_full: (piece: Piece) => `The ${piece} needs a piece inside.`,
    should_be_empty: (piece: Piece) => `The ${piece} must be empty.`,
  },
  youWinCard: "You win the card!",
  winsCard: (name: string) => `${name} wins the card`,
  nobody: { all_out: "Nobody found it", time_up: "Time’s up!" },
  fate: { under_deck: "The card goes under the deck.", leaves_game: "The card leaves the game." },
  winningStack: "The winning stack",
  rightStack: "A right stack",
  yourStack: "Your stack",
  stackOf: (name: string) => `${name}’s stack`,
  alsoRight: (name: string, time: string) => `${name} was right too, in ${time}.`,

  youWin: "You win!",
  wins: (name: string) => `${name} wins!`,
  shareWin: (names: string[]) => `${list(names)} share the win!`,
  ending: {
    target: (target: number) => `First to ${many(target, "card")}.`,
    deck: "The deck ran out: most cards wins.",
    resignation: "The game ended with a resignation.",
  },
  bestTime: (time: string) => `best ${time}`,
  onLastCard: (result: string) => `Last card: ${result}`,
  lastCard: "The last card",
  replay: {
    intro: "Go through a saved race, wherever it was played, with every stack that was called.",
    cardOf: (number: number, count: number) => `Card ${number} of ${count}`,
    previous: "Previous",
    next: "Next",
    none: "No card was played out at this table.",
  },

  options: {
    ending: "The game ends",
    standard: (target: number) => `At ${many(target, "card")}, as in the box`,
    custom: "At another number of cards",
    deck: "When the deck runs out",
    target: "Cards to win",
    deckChoice: "Which cards",
    difficulties: {
      "1-5": "All of them",
      "1-2": "Easy, for young children",
      "1-3": "Easy and medium",
      "3-5": "Medium and hard",
      "4-5": "Hard",
    } as Record<string, string>,
    difficultyRange: (range: string) => `Difficulty ${range}`,
    ownDeck: (cards: number) => `The deck already chosen: ${many(cards, "card")}`,
    yourDeck: (number: number, cards: number) => `Your deck ${number}: ${many(cards, "card")}`,
    stars: "Stars mean",
    meanings: { full: "Full (French edition)", empty: "Empty (other editions)" },
    handicaps: "Give everyone a chance",
    autoHandicap: "Automatic handicap",
    autoHandicapHint: "Whoever keeps winning starts a little later, in rematches too.",
    headStartOf: (name: string) => `Head start for ${name}`,
    noHeadStart: "None",
    timeLimit: "Time for each card",
    noLimit: "No limit",
    pause: "Time between cards",
    duration: (ms: number) => (ms >= 60_000 && ms % 60_000 === 0 ? `${ms / 60_000} min` : `${ms / 1000} s`),
  },
};

export type Words = typeof en;
export const useTopThatWords = () => useWords({ en, fr });
