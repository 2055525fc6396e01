import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./print.fr";

export const en = {
  title: "Print Top That!",
  what: "Cards",
  deck: (cards: number) => `The deck: ${english.many(cards, "card")} to cut out`,
  twoPieces: "A sheet: two pieces",
  sheet: (difficulty: number) => `A sheet: difficulty ${difficulty}`,
  otherCards: (sheet: number, sheets: number) => `Other cards (${sheet}/${sheets})`,
  withAnswers: "With answers",
  name: "Name:",
  legend: "In colour, open eye: visible. Hatched, shut eye: hidden.",
  stars: { full: "Stars: with a piece inside.", empty: "Stars: with nothing inside." },
  instruction: "Stack the pieces as each card asks. Then draw your stack in the box beside it.",
  myStack: "My stack",
  ownSheets: "Sheets of these cards",
  answers: "Answers",
  answersLegend:
    "Each answer shows its card, then the stack, then the pieces in the order and the way up in which they drop. “+2”: two other stacks are right too.",
};

export const usePrintWords = () => useWords({ en, fr });
