export const en = {
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  print: "Print",
  advice: "Print on one side, at actual size. Black and white works too.",
};
