import type { en } from "./keys";

export const fr: typeof en = {
  title: "Lire la table à voix haute",
  titleWithKeys: "Lire la table à voix haute (la touche\u00a0? donne les raccourcis)",
  dice: "Les dés",
  noDice: "Il ne reste aucun dé",
  wagons: "Mes chariots",
  wagonsKey: "C",
  advice:
    "Si votre lecteur d’écran garde ces touches pour lui, passez en mode formulaire. Le menu permet de les désactiver.",
};
