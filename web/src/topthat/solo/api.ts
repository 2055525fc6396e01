import type { FaultInfo, Hint, Puzzle, Puzzles, Stars } from "../../generated/topthat";
import { request } from "../../link/api";

const about = (card: string, stack: string, stars: Stars) => new URLSearchParams({ card, stack, stars });

export const soloApi = {
  puzzles: (stars: Stars) => request<Puzzles>(`topthat/puzzles?stars=${stars}`),
  daily: (day: string, stars: Stars) => request<Puzzle>(`topthat/daily/${day}?stars=${stars}`),
  faults: (...attempt: Parameters<typeof about>) => request<FaultInfo[]>(`topthat/faults?${about(...attempt)}`),
  hint: (...attempt: Parameters<typeof about>) => request<Hint>(`topthat/hint?${about(...attempt)}`),
  /** Null for each card that has no right stack. */
  solutions: async (cards: string[], stars: Stars) =>
    cards.length === 0
      ? []
      : request<(Puzzle | null)[]>(
          `topthat/solutions?${new URLSearchParams([["stars", stars], ...cards.map((card) => ["card", card])])}`,
        ),
};
