export const en = { tutorial: "Tutorial", puzzles: "Puzzles", daily: "Daily", run: "Timed run", print: "Print" };
