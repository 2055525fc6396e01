import { useWords } from "../../kit/i18n";
import { fr } from "./pace.fr";

/** For games that are played over days. */
export const en = {
  pace: "Pace",
  paces: { live: "Live: everyone plays now", slow: "Slow: over several days" },
  slowHint: "Each of you plays when they can. Nobody needs to be there when it starts.",
  gameNumber: (deal: number) => `Game ${deal}`,
  slowGames: "Slow games",
  defaults: "Answer for me in others’ turns",
  defaultsHint:
    "When a card asks you something in another player’s turn, a sensible default answers, so that nobody waits for you.",
};

export const usePaceWords = () => useWords({ en, fr });
