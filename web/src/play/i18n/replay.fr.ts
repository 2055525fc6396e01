import type { en } from "./replay";

export const fr: typeof en = {
  title: (game) => `Revoir une partie de ${game}`,
  another: "Ouvrir une autre partie",
  choose: "Choisir un fichier",
  drop: "ou déposez-le ici",
  opening: "Ouverture…",
  where:
    "Une partie finie se télécharge depuis le menu de sa table. Le serveur ne garde pas le fichier que vous ouvrez.",
  problems: {
    record_empty: "Ce fichier est vide. Téléchargez de nouveau la partie.",
    record_foreign: "Ce fichier n’est pas une partie enregistrée. Cherchez un fichier .json qui porte le nom du jeu.",
    record_other_game: "C’est une partie d’un autre jeu, et elle ne peut pas être ouverte.",
    record_too_new: "Cette partie vient d’une version plus récente de Tablée. Mettez le serveur à jour pour l’ouvrir.",
    record_encoding: "L’encodage de ce fichier est illisible. Enregistrez-le de nouveau en UTF-8.",
    record_truncated: "Ce fichier est tronqué\u00a0: il en manque la fin. Téléchargez de nouveau la partie.",
    record_damaged: "Ce fichier est abîmé. Téléchargez de nouveau la partie.",
    record_too_large: "Ce fichier est trop gros\u00a0: une partie fait 4\u00a0Mo au plus.",
    too_large: "Ce fichier dépasse la taille qu’accepte le proxy placé devant ce serveur.",
  },
};
