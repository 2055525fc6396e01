import type { Outcome } from "../../generated/huns";
import type { Wording } from "../wording";

export function verdict(wording: Wording, { winners }: Outcome): string {
  return winners.length ? wording.words.wins(wording.players(winners), winners.length) : wording.words.gameOver;
}
