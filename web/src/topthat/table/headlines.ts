import type { Outcome } from "../../generated/topthat";
import { isolate } from "../../shell/Name";
import { describeCard } from "../describe";
import type { Words } from "../words";
import { isOnly, type Props } from "./props";

export function roundHeadline({ end, winner }: Outcome, { you, names }: Props, words: Words): string {
  if (winner === null) return words.nobody[end === "time_up" ? end : "all_out"];
  return isOnly(you, winner) ? words.youWinCard : words.winsCard(isolate(names[winner]));
}

export function gameHeadline({ view, you, names }: Props, words: Words): string {
  const winners = view.winners.map((seat) => isolate(names[seat]));
  if (winners.length > 1) return words.shareWin(winners);
  return isOnly(you, view.winners[0]) ? words.youWin : words.wins(winners.join());
}

/** What a screen reader is told as the game moves on. */
export function announcement(props: Props, words: Words): string {
  const { phase, outcome, card, round, calls } = props.view;
  if (phase === "over") return gameHeadline(props, words);
  const faults = calls
    .filter(({ seat }) => props.you.seats.includes(seat))
    .flatMap((call) => call.faults.map(({ kind, piece }) => words.faults[kind](piece)));
  if (outcome) return [roundHeadline(outcome, props, words), ...faults].join(" ");
  if (faults.length > 0) return [words.wrong, ...faults].join(" ");
  return card ? describeCard(card, words) : `${words.round(round)}. ${words.getReady}`;
}
