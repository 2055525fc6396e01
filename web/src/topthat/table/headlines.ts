import type { Outcome, Scoring } from "../../generated/topthat";
import { isolate } from "../../kit/Name";
import { describeCard } from "../describe";
import type { Words } from "../i18n/table";
import { isOnly, type Props } from "./props";

export function scoreInWords(score: number, scoring: Scoring | undefined, words: Words): string {
  return scoring === "everyone" ? words.points(score) : words.cards(score);
}

export function roundHeadline(
  { end, winner, points }: Outcome,
  { you, people }: Pick<Props, "you" | "people">,
  words: Words,
): string {
  if (winner === null) return words.nobody[end === "time_up" ? end : "all_out"];
  const name = isolate(people[winner]?.name);
  if (points) return isOnly(you, winner) ? words.everyone.youAreQuickest : words.everyone.isQuickest(name);
  return isOnly(you, winner) ? words.youWinCard : words.winsCard(name);
}

export function gameHeadline({ view, you, people }: Props, words: Words): string {
  const winners = view.winners.map((seat) => isolate(people[seat]?.name));
  if (winners.length > 1) return words.shareWin(winners);
  return isOnly(you, view.winners[0]) ? words.youWin : words.wins(winners.join());
}

/** What a screen reader is told as the game moves on. */
export function announcement(props: Props, words: Words): string {
  const { view, you, people } = props;
  const { phase, outcome, card, round, calls, paused } = view;
  if (phase === "over") return gameHeadline(props, words);
  const ours = calls.filter(({ seat }) => you.seats.includes(seat));
  const faults = ours.flatMap((call) => call.faults.map(({ kind, piece }) => words.faults[kind](piece)));
  if (outcome) {
    const scores = view.seats.map(
      ({ cards }, seat) => `${isolate(people[seat]?.name)}, ${scoreInWords(cards, view.scoring, words)}.`,
    );
    return [roundHeadline(outcome, props, words), ...faults, ...scores, ...(paused ? [words.paused] : [])].join(" ");
  }
  if (view.checking) return words.real.isRight(isolate(people[view.checking.seat]?.name));
  const ruling = view.rulings.at(-1);
  if (ruling) return words.real.ruled(isolate(people[ruling.seat]?.name), ruling.right);
  const mayMend = ours.some(({ seat }) => !view.seats[seat]?.called);
  if (faults.length > 0) return [words.wrong, ...faults, ...(mayMend ? [words.everyone.mend] : [])].join(" ");
  if (ours.length > 0) return words.right;
  if (card) return describeCard(card, view.stars, words);
  if (paused && phase === "countdown") return words.paused;
  return phase === "building" ? words.headStart : `${words.round(round)}. ${words.getReady}`;
}
