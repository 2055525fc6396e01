export const en = {
  tutorial: "Tutorial",
  cards: "Cards",
  pad: "Score pad",
  replay: "Open a record",
  workshop: "Workshop",
  print: "Print",
};
