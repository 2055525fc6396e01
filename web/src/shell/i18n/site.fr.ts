import type { en } from "./site.en";

export const fr: typeof en = {
  starting: "Préparation des jeux…",
  storing: "Enregistrement des jeux sur cet appareil…",
  ready: "Prêt à jouer sans réseau.",
  impossible: "Vous pouvez jouer, mais pas hors ligne : ce navigateur ne le permet que sur une adresse https.",
  failed: "Vous pouvez jouer, mais les jeux n’ont pas pu être gardés hors ligne. L’appareil est peut-être plein.",
  broken: "Les jeux n’ont pas pu démarrer. Vérifiez le réseau, puis rechargez la page.",
  update: "Une nouvelle version attend : elle démarrera quand vous aurez fermé tous les onglets de Tablée.",
  notKept:
    "Ce navigateur peut effacer vos parties pour faire de la place. Ajouter Tablée à l’écran d’accueil limite ce risque.",
  friends: "Pour jouer avec des amis, chacun sur son appareil, il faut un serveur.",
  howToServe: "Pour en avoir un, installez Tablée sur un ordinateur et lancez « tablee serve --lan ».",
};
