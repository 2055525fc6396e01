import { french } from "../../kit/i18n/grammar";
import type { en } from "./show";

const { many } = french;

export const fr: typeof en = {
  unfinished: "Pas fini",
  mending: "Nouvel essai",
  toCards: (target) => `Partie en ${many(target, "carte")}`,
  toPoints: (target) => `Partie en ${many(target, "point")}`,
  beingChecked: "en cours de vérification",
  awaited: "se fait attendre",
  someAnswers: (shown, count) => `${shown} des ${count} bonnes piles`,
};
