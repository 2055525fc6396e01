export const en = {
  tutorial: "Tutorial",
  cards: "Cards",
  pad: "Score pad",
  replay: "Replay",
  workshop: "Workshop",
  print: "Print",
};
