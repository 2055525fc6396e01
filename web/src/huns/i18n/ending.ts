import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./ending.fr";

export const en = {
  counting: "Counting the spoils…",
  podium: "Podium",
  bestTurn: "The best turn",
  feat: (round: number, name: string, points: string, wagons: number, card: string) => {
    const deed = wagons ? `sent ${wagons === 1 ? "a wagon" : english.many(wagons, "wagon")}` : card && `played ${card}`;
    return `In round ${round}, ${name} ${deed && `${deed} and `}scored ${points}.`;
  },
};

export const useEndingWords = () => useWords({ en, fr });
