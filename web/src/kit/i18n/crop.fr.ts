import type { en } from "./crop";

export const fr: typeof en = {
  title: "Recadrer l’image",
  opening: "Ouverture de l’image…",
  frame: "La partie conservée",
  hint: "Faites glisser l’image, ou déplacez-la avec les flèches. Zoomez à deux doigts ou à la molette.",
  zoom: "Zoom",
  turn: "Pivoter",
  use: "Utiliser cette image",
  refusals: (megabytes, megapixels) => ({
    bytes: `Ce fichier est trop lourd\u00a0: une image ne peut pas dépasser ${megabytes}\u00a0Mo.`,
    pixels: `Cette image a trop de pixels\u00a0: ${megapixels}\u00a0millions au plus.`,
    format: "Ce fichier n’est pas une image JPEG, PNG, WebP, GIF ou AVIF.",
    heic: "Ce navigateur n’ouvre pas les images HEIC. Enregistrez-la d’abord en JPEG.",
    damaged: "Impossible d’ouvrir cette image. Son fichier est peut-être abîmé.",
  }),
};
