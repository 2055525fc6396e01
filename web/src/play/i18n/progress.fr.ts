import { french } from "../../kit/i18n/grammar";
import type { en } from "./progress";

const { many } = french;

export const fr: typeof en = {
  streak: (days) => (days > 0 ? `${many(days, "jour")} de suite` : "Lancez une série"),
  longestStreak: (days) => `Record : ${many(days, "jour")}`,
  title: "Votre progression",
  note: "Un seul fichier emporte votre progression, vos paquets, vos brouillons de cartes et les parties et salons sans serveur. Gardez-en une copie, car un navigateur peut les oublier\u00a0: un iPhone le fait parfois après une semaine d’absence. Qui a ce fichier contrôle ces salons. Vous pouvez aussi charger ici le fichier d’un salon. Charger un fichier n’efface rien de votre progression.",
  save: "Enregistrer un fichier",
  load: "Charger un fichier",
  loaded: (gains) => `Ajout\u00a0: ${gains.join(", ")}.`,
  loading: "Chargement du fichier…",
  nothingNew: "Cet appareil avait déjà tout ce que contient ce fichier.",
  games: (count) => many(count, "partie"),
  rooms: (count) => many(count, "salon"),
  notKept:
    "Ce navigateur n’a pas pu garder tout le fichier\u00a0: son stockage est plein ou bloqué. Conservez le fichier, faites de la place, puis chargez-le à nouveau.",
  unreadableGames: (count) => `Ce fichier contient ${many(count, "partie illisible", "parties illisibles")}.`,
  notHere: (count) =>
    `Le fichier contient aussi ${many(count, "partie jouée", "parties jouées")} sans serveur, qu’un serveur ne peut pas ouvrir. Gardez-le pour le site Tablée qui marche hors ligne.`,
  unsaved: {
    title: "Impossible d’enregistrer",
    hint: "Le stockage de ce navigateur est plein ou bloqué\u00a0: ce que vous venez de faire disparaîtra à la fermeture de cette page. Enregistrez un fichier pour le garder.",
  },
  tooLarge: (megabytes) => `Ce fichier dépasse ${megabytes}\u00a0Mo\u00a0: c’est trop pour une progression.`,
  refusals: {
    offline: "Le fichier n’a pas pu être chargé. Vérifiez le réseau, puis réessayez.",
    unreadable:
      "Ce fichier est abîmé, n’est pas une progression, ou n’est ni en UTF-8 ni en UTF-16 avec BOM. Enregistrez-le à nouveau sur l’autre appareil.",
    foreign: "Ce fichier n’est pas une progression de Tablée.",
    newer: "Ce fichier vient d’une version plus récente de Tablée. Mettez celle-ci à jour, puis réessayez.",
    damaged: "Ce fichier de progression est abîmé. Enregistrez-le à nouveau sur l’autre appareil.",
  },
  unchanged: "Votre progression n’a pas changé.",
};
