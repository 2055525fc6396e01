import { french } from "../../kit/i18n/grammar";
import type { en } from "./game";

export const fr: typeof en = {
  facts: "2 à 4 joueurs · dés et cartes",
  pitch: "Prenez un dé, puis pillez ou piochez. Remplissez vos chariots, maudissez vos rivaux et menez la horde.",
  author: "Un jeu de Fneup",
  roomPack: { title: "Le paquet Huns du salon", invitation: "Inventez une carte en souvenir de la soirée." },
  pages: {
    tutorial: "Tutoriel",
    road: "La route",
    ladder: "Échelle",
    daily: "Donne du jour",
    puzzles: "Énigmes",
    cards: "Cartes",
    pad: "Feuille de score",
    replay: "Revoir",
    workshop: "Atelier",
    editor: "Éditeur de cartes",
    print: "Imprimer",
  },
  carried: {
    games: (count) => french.many(count, "partie classée", "parties classées"),
    dailies: (count) => french.many(count, "donne"),
    road: (count) => french.many(count, "partie de la route", "parties de la route"),
    drafts: (count) => french.many(count, "brouillon de paquet", "brouillons de paquet"),
  },
  errors: {
    few_wagons: "Il faut au moins 12 chariots pour jouer. Ajoutez-en au paquet.",
    empty_deck: "Il faut dans chaque pioche une carte jouable à 2 joueurs, et certaines n’en ont pas.",
    lab_busy: "Le serveur mène déjà autant d’études qu’il le peut. Réessayez quand l’une sera finie.",
    no_choice: "Un seul coup est possible\u00a0: il n’y a rien à conseiller.",
    text_only_card: "Une carte qui n’a qu’un texte s’imprime mais ne se joue pas. Écartez-la d’abord.",
    unreviewable:
      "Les règles ont changé depuis cette partie\u00a0: le coach ne peut pas la juger. Vous pouvez toujours la revoir.",
  },
};
