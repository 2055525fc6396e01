import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./solo.fr";

const { many } = english;
const points = (count: number) => many(count, "point").replace("-", "−");

export const en = {
  ladder: "The ladder of rivals",
  yourRating: "Your rating",
  rating: "Rating",
  howRated:
    "Every game that you play alone against bots, with no hint, counts. A rival with your rating is an even match.",
  hinted: "You took a hint, so this game leaves your rating as it was.",
  playNext: (bot: string) => `Challenge ${bot}`,
  next: (bot: string) => `Next: ${bot}`,
  record: (wins: number, games: number) => `You won ${wins} of ${many(games, "game")}`,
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
  dailyPitch:
    "The same dice, cards and wagons for everyone today, against the same two rivals. Your first score counts.",
  playDaily: "Play today’s deal",
  resume: "Go on with today’s deal",
  again: "Play it again, for practice",
  points,
  placed: (place: number) => `You came ${["first", "second", "third", "fourth"][place - 1]}.`,
  practice: (first: number) => `This game was for practice. Your score for that day is still ${points(first)}.`,
  resigned: "You resigned, so this deal has no score yet. Play it to the end to earn one.",
  comeBack: "A new deal comes tomorrow.",
  best: (count: number) => `Best score: ${points(count)}`,
  par: (count: number) => `Par ${count}`,
  toBeat: "Par to beat",
  howPar: "Par is the middle score of five games that a steady bot played in your seat.",
  againstPar: (lead: number) =>
    lead === 0 ? "Level with par." : `${points(Math.abs(lead))} ${lead > 0 ? "better than" : "short of"} par.`,
  pastDays: "Past days",
  howPast: "A deal that you missed can still be played. It earns a score, but does not mend a streak.",
  earlier: "Earlier days",
  goOn: "Go on",
  replay: "Practise",
  todaysDeal: "Today’s deal",
  toPlay: "Not played yet",
  underWay: "Under way",
  nextRival: "Next rival",
  stage: (stage: number, stages: number) => `Stage ${stage} of ${stages}`,
  setOut: "Set out",
  todaysPuzzle: "Today’s puzzle",
  oneMinute: "One minute",
  solved: "Solved",
  tip: "Tip:",
  lineToShare: "Your score, to share",
};

export const useSoloWords = () => useWords({ en, fr });
