import type { en } from "./print";

export const fr: typeof en = {
  paper: "Papier",
  papers: { a4: "A4", letter: "Lettre US" },
  print: "Imprimer",
  advice: "Imprimez en recto seul, à taille réelle. Le noir et blanc convient aussi.",
  ruler:
    "La règle de chaque feuille doit mesurer 50\u00a0mm\u00a0; sinon, choisissez l’échelle 100\u00a0% et aucune marge.",
  saveImages: (count) => (count > 1 ? `Enregistrer ${count} images (ZIP)` : "Enregistrer l’image (PNG)"),
  drawing: "Création des images…",
  notDrawn: "Les images n’ont pas pu être créées. Vérifiez votre connexion, puis réessayez.",
};
