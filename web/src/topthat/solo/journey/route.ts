/** Where a player stands on the journey, and where each screen leads. Prizes follow from what is solved. */

import type { JourneyChapter, NumberedCard } from "../../../generated/calls";
import type { Stars } from "../../../generated/topthat";
import { type Progress, puzzleKey } from "../earned";
import { FRIENDS, type Friend } from "./friends";

export const MAP = "topthat/puzzles";

/** Each meaning of the stars has its own puzzles, and so its own numbers. */
export const puzzleAddress = (number: number, stars: Stars) =>
  `${MAP}?n=${number}${stars === "empty" ? "&stars=empty" : ""}`;

export interface Stop extends NumberedCard {
  mark: "open" | "solved" | "unaided";
  address: string;
}

export interface Chapter extends Omit<JourneyChapter, "steps" | "more"> {
  number: number;
  steps: Stop[];
  more: Stop[];
  friend: Friend;
  isWon: boolean;
  addresses: Record<"trick" | "prize" | "bonus", string>;
}

export const isOpen = ({ mark }: Stop) => mark === "open";

export function chaptersOf(journey: JourneyChapter[], { solved, unaided }: Progress, stars: Stars): Chapter[] {
  function stop({ card, number }: NumberedCard): Stop {
    const key = puzzleKey(card, stars);
    const mark = unaided.includes(key) ? "unaided" : solved.includes(key) ? "solved" : "open";
    return { card, number, mark, address: puzzleAddress(number, stars) };
  }
  return journey.map((chapter, at) => {
    const steps = chapter.steps.map(stop);
    const address = (screen: string) => `${MAP}?${screen}=${chapter.trick}&stars=${stars}`;
    return {
      ...chapter,
      number: at + 1,
      steps,
      more: chapter.more.map(stop),
      friend: FRIENDS[at] as Friend,
      isWon: !steps.some(isOpen),
      addresses: { trick: address("trick"), prize: address("prize"), bonus: address("bonus") },
    };
  });
}

/** A chapter that is not begun opens on its trick. */
export const wayInto = ({ steps, addresses }: Chapter) =>
  (steps.every(isOpen) ? undefined : steps.find(isOpen)?.address) ?? addresses.trick;

/** From a puzzle that was just solved. `isNewlyWon` says that it was the last that its chapter lacked. */
export function onwardFrom(stop: Stop, chapter: Chapter, isNewlyWon: boolean): string {
  if (isNewlyWon) return chapter.addresses.prize;
  const isBonus = chapter.more.includes(stop);
  const stops = isBonus ? chapter.more : chapter.steps;
  const later = stops.slice(stops.indexOf(stop) + 1);
  const next = later.find(isOpen) ?? stops.find((each) => each !== stop && isOpen(each)) ?? later[0];
  return next?.address ?? MAP;
}
