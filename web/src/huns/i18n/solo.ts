import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./solo.fr";

const { many } = english;
const points = (count: number) => many(count, "point").replace("-", "−");

export const en = {
  ladder: "The ladder of bots",
  yourRating: "Your rating",
  rating: "Rating",
  howRated:
    "Every game that you play alone against bots, with no hint, counts. A bot with your rating is an even match.",
  hinted: "You took a hint, so this game leaves your rating as it was.",
  playNext: (bot: string) => `Play: ${bot}`,
  next: (bot: string) => `Next: ${bot}`,
  record: (wins: number, games: number) => `You beat it ${wins} of ${many(games, "time")}`,
  styles: {
    beginner: "Takes the first useful thing it sees",
    easy: "Overlooks most of its choices",
    casual: "Sees about half of its choices",
    steady: "Now and then misses a good one",
    normal: "Sees all, but never plans ahead",
    sharp: "Sometimes thinks a round ahead",
    strong: "Usually thinks a round ahead",
    hard: "Always thinks a round ahead",
  },

  daily: "The daily deal",
  dailyPitch: "The same dice, cards and wagons for everyone today, against the same two bots. Your first score counts.",
  playDaily: "Play today’s deal",
  resume: "Go on with today’s deal",
  again: "Play it again, for practice",
  points,
  placed: (place: number) => `You came ${["first", "second", "third", "fourth"][place - 1]}.`,
  practice: (first: number) => `This game was for practice. Your score for that day is still ${points(first)}.`,
  resigned: "You resigned, so this deal has no score yet. Play it to the end to earn one.",
  comeBack: "A new deal comes tomorrow.",
  best: (count: number) => `Best score: ${points(count)}`,
  lineToShare: "Your score, to share",
};

export const useSoloWords = () => useWords({ en, fr });
