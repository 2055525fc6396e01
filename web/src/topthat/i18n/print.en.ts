export const en = {
  title: "Print Top That!",
  what: "Cards",
  deck: (cards: number) => `The deck: ${cards} cards to cut out`,
  twoPieces: "A sheet: two pieces",
  sheet: (difficulty: number) => `A sheet: difficulty ${difficulty}`,
  otherCards: (sheet: number, sheets: number) => `Other cards (${sheet}/${sheets})`,
  withAnswers: "With answers",
  name: "Name:",
  legend: "In colour, open eye: visible. Hatched, shut eye: hidden. Stars: with a piece inside.",
  answers: "Answers",
  answersLegend: "Drop the pieces from left to right, facing as drawn. “+2”: two other stacks are right too.",
};
