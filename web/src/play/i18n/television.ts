import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./television.fr";

const { list, many } = english;

export const en = {
  offer:
    "Plugged into a television? Show the games and the scores on it. To play too, open your personal link on a phone.",
  backToHosting: "Back to hosting",
  leave: "Leave the television view",
  tables: "The tables",
  wins: (names: string[]) => `${list(names)} ${names.length > 1 ? "share the win" : "wins"}`,
  /** On a podium, a bare number reads as a place. */
  points: (count: number) => many(count, "pt"),
  manyWin: (count: number) => `${count} players share the win`,
  evening: {
    winners: (count: number): string => (count > 1 ? "Winners of the evening" : "Winner of the evening"),
    lastWinners: (count: number): string => (count > 1 ? "Winners of the last evening" : "Winner of the last evening"),
    nobody: "Nobody has won a game yet",
    wins: (count: number) => many(count, "win"),
    rule: "Each win counts one, in any game. The most wins take the evening, and a tie is shared.",
  },
};

export const useTelevisionWords = () => useWords({ en, fr });
