import { french } from "../../kit/i18n/grammar";
import type { en } from "./game";

export const fr: typeof en = {
  facts: "2 à 12 joueurs · une course",
  pitch: "Cinq accessoires de magicien, une carte. Empilez, cachez et montrez-les avant tout le monde.",
  author: "Un jeu de Thierry Denoual",
  assignment: "Cartes pour la classe",
  pages: {
    tutorial: "Tutoriel",
    puzzles: "Parcours",
    daily: "Défi du jour",
    run: "Chrono",
    deck: "Créer",
    print: "Imprimer",
    replay: "Revoir",
  },
  carried: {
    players: (count) => french.many(count, "joueur"),
    puzzles: (count) => french.many(count, "défi"),
    stars: (count) => french.many(count, "étoile"),
    days: (count) => french.many(count, "jour"),
    runs: (count) => french.many(count, "chrono"),
    decks: (count) => french.many(count, "paquet"),
  },
  errors: {
    already_called: "Vous avez déjà annoncé dans cette manche.",
    bad_stack: "Cette pile ne tient pas debout.",
    clock_stopped: "Le chrono est déjà arrêté.",
    no_bots: "Un robot ne peut pas empiler de vrais objets. Il faut une personne à chaque place.",
    nothing_to_check: "Cette pile a déjà été vérifiée.",
    too_early: "Trop tôt : attendez la carte.",
    too_late: "Trop tard : cette manche est finie.",
  },
};
