import { useWords } from "../../kit/i18n";
import { fr } from "./paper.fr";

export const en = {
  which: "What to print",
  scopes: {
    all: "The whole pack",
    unprinted: "Changed since I printed",
    own: "Unlike the standard pack",
    chosen: "The cards that I choose",
  },
  nothing: {
    all: "This pack has no card yet.",
    unprinted: "Nothing has changed since you printed these cards.",
    own: "Every card is as in the standard pack.",
    chosen: "No card is chosen yet.",
  },
  lostPictures: "Some pictures were deleted or could not be fetched. Their cards have a drawing instead.",
  choose: "Choose cards",
  all: "All",
  none: "None",
  done: (count: number) => `Done (${count} chosen)`,
  wagon: (number: number) => `Wagon ${number}`,
  back: "back",
  wagons: "wagons",
  withBleed: "With 3 mm of bleed",
  cameOut: "Did they come out well? Next time, you can then print only what has changed.",
  markPrinted: "Mark them as printed",
};

export const usePrintWords = () => useWords({ en, fr });
