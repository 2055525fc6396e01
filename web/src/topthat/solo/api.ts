import type { FaultInfo, Hint, Puzzle, Puzzles } from "../../generated/topthat";
import { request } from "../../shell/api";

export const soloApi = {
  puzzles: () => request<Puzzles>("topthat/puzzles"),
  daily: (day: string) => request<Puzzle>(`topthat/daily/${day}`),
  faults: (card: string, stack: string) =>
    request<FaultInfo[]>(`topthat/faults?${new URLSearchParams({ card, stack })}`),
  hint: (card: string, stack: string) => request<Hint>(`topthat/hint?${new URLSearchParams({ card, stack })}`),
};
