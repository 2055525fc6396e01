import type { en } from "./words";

export const fr: typeof en = {
  choose: "Mettre ma propre image",
  replace: "Remplacer l’image",
  camera: "Prendre une photo",
  takeOff: "La retirer de cette carte",
  mine: "Mes images",
  kept: "Voici les images ajoutées depuis ce navigateur. Personne d’autre que vous ne peut les supprimer.",
  none: "Aucune image n’a été ajoutée depuis ce navigateur.",
  numbered: (number) => `Image ${number}`,
  delete: "Supprimer",
  deleteIt: "Supprimer l’image",
  warning: "Elle sera supprimée pour de bon. Chaque carte qui la porte retrouvera un dessin, à toutes les tables.",
  keep: "La garder",
  zip: "Télécharger un ZIP, avec les images",
  onlyZip: "Seul le ZIP contient vos images. Les autres formats n’en gardent que le nom.",
};
