import type { Stars } from "../../generated/topthat";
import { call } from "../../link/call";

export const soloApi = {
  puzzles: (stars: Stars) => call("GET topthat/puzzles", { stars }),
  journey: (stars: Stars) => call("GET topthat/journey", { stars }),
  daily: (day: string, stars: Stars) => call("GET topthat/daily/{day}", { day, stars }),
  faults: (card: string, stack: string, stars: Stars) => call("GET topthat/faults", { card, stack, stars }),
  hint: (card: string, stack: string, stars: Stars) => call("GET topthat/hint", { card, stack, stars }),
  /** Null for each card that has no right stack. */
  solutions: async (card: string[], stars: Stars) =>
    card.length === 0 ? [] : call("GET topthat/solutions", { card, stars }),
};
