import { french } from "../../kit/i18n/grammar";
import type { en } from "./television";

const { list, many } = french;

export const fr: typeof en = {
  offer:
    "Cet écran est relié à une télévision\u00a0? Affichez-y les parties et les scores. Pour jouer aussi, ouvrez votre lien personnel sur un téléphone.",
  backToHosting: "Revenir à la gestion du salon",
  leave: "Quitter l’affichage télévision",
  tables: "Les tables",
  wins: (names) => `${list(names)} ${names.length > 1 ? "se partagent la victoire" : "gagne"}`,
  points: (count) => many(count, "pt"),
  manyWin: (count) => `${count} joueurs se partagent la victoire`,
  evening: {
    winners: (count) => (count > 1 ? "Vainqueurs de la soirée" : "Vainqueur de la soirée"),
    lastWinners: (count) => (count > 1 ? "Vainqueurs de la dernière soirée" : "Vainqueur de la dernière soirée"),
    nobody: "Personne n’a encore gagné",
    wins: (count) => many(count, "victoire"),
    rule: "Toutes les victoires se valent, quel que soit le jeu. Qui en a le plus gagne la soirée, et les ex æquo la partagent.",
  },
};
