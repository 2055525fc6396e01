import { fr } from "./crop.fr";
import { useWords } from "./index";

export const en = {
  title: "Crop the picture",
  opening: "Opening the picture…",
  frame: "The part that is kept",
  hint: "Drag the picture, or move it with the arrow keys. Pinch or scroll to zoom.",
  zoom: "Zoom",
  turn: "Turn",
  use: "Use this picture",
  refusals: (megabytes: number, megapixels: number) => ({
    bytes: `This file is too large: a picture is ${megabytes} MB at most.`,
    pixels: `This picture has too many pixels: ${megapixels} million at most.`,
    format: "This file is not a JPEG, PNG, WebP, GIF or AVIF picture.",
    heic: "This browser cannot open a HEIC picture. Save it as a JPEG first.",
    damaged: "This picture cannot be opened. Its file may be damaged.",
  }),
};

export const useCropWords = () => useWords({ en, fr });
