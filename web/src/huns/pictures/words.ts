import { useWords } from "../../kit/i18n";
import { fr } from "./words.fr";

export const en = {
  choose: "Use my own picture",
  replace: "Replace the picture",
  camera: "Take a photo",
  takeOff: "Take it off this card",
  mine: "My pictures",
  kept: "These are the pictures that were added from this browser. Only you can delete them.",
  none: "No picture has been added from this browser.",
  numbered: (number: number) => `Picture ${number}`,
  delete: "Delete",
  deleteIt: "Delete the picture",
  warning: "It is deleted for good. Every card that has it goes back to a drawing, at every table.",
  keep: "Keep it",
  zip: "Download a ZIP, with the pictures",
  onlyZip: "Only the ZIP holds your pictures. The other formats hold their names.",
};

export const usePictureWords = () => useWords({ en, fr });
