import { useWords } from "../../kit/i18n";
import { fr } from "./replay.fr";

export const en = {
  intro: "Step through a saved game, wherever it was played, with every card that was drawn.",
  replayOf: (names: string) => `Replay of the game between ${names}`,
  unfinished: "The record stops before the end of the game.",
  scores: "Scores",
  drawn: "Cards drawn",
  position: "Position in the game",
  stepOf: (step: number, count: number) => `Move ${step} of ${count}`,
  play: "Play",
  pause: "Pause",
  strides: { move: "move", turn: "turn", round: "round" },
  previous: { move: "Previous move", turn: "Previous turn", round: "Previous round" },
  next: { move: "Next move", turn: "Next turn", round: "Next round" },
  keys: "← → a move, with Shift a turn. Page Up and Page Down: a round. Space: play.",
};

export const useReplayWords = () => useWords({ en, fr });
