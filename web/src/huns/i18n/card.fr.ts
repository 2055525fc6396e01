import { french } from "../../kit/i18n/grammar";
import type { en } from "./card";

const { many } = french;

export const fr: typeof en = {
  decks: { blue: "équipement", red: "razzia", green: "mercenaire", black: "fléau", yellow: "trésor" },
  slotColours: { blue: "bleue", red: "rouge", green: "verte", black: "noire", yellow: "jaune" },
  states: {
    active: "Actif",
    ready: "Prête",
    used: "Utilisée",
    waiting: "En attente",
    lifted: "Levé",
    fled: "Fui",
    met: "Atteint",
    unmet: "Non atteint",
    discarded: "Défaussée",
    off: "Sans effet",
  },
  slots: (count, colour) => `${many(count, "case")}${colour && ` de couleur ${colour}`}`,
  filled: (cubes, slots) => `${many(cubes, "richesse")} sur ${slots}`,
  atLeast: (have, need) => `${have} sur ${need}`,
  ceiling: (have, limit) => (have > limit ? `${have - limit} de trop` : have ? `juste ${have}` : "aucun"),
  atMost: (have, limit) => `${have}, pour ${limit} au plus`,
};
