import { french } from "./grammar";
import type { en } from "./progress.en";

const { many } = french;

export const fr: typeof en = {
  streak: (days) => (days > 0 ? `${many(days, "jour")} de suite` : "Lancez une série"),
  longestStreak: (days) => `Record : ${many(days, "jour")}`,
  title: "Votre progression",
  note: "Elle reste dans ce navigateur, qui peut l’oublier\u00a0: un iPhone le fait parfois après une semaine d’absence. Charger un fichier la complète, sans rien effacer.",
  save: "Enregistrer un fichier",
  load: "Charger un fichier",
  loaded: (gains) => `Ajout\u00a0: ${gains.join(", ")}.`,
  refusals: {
    tooLarge: "Ce fichier dépasse 1 Mo : c’est trop pour une progression.",
    unreadable:
      "Ce fichier est abîmé, n’est pas une progression, ou n’est ni en UTF-8 ni en UTF-16 avec BOM. Enregistrez-le à nouveau sur l’autre appareil.",
    foreign: "Ce fichier n’est pas une progression de Tablée.",
    newer: "Ce fichier vient d’une version plus récente de Tablée. Mettez celle-ci à jour, puis réessayez.",
    damaged: "Ce fichier de progression est abîmé. Enregistrez-le à nouveau sur l’autre appareil.",
  },
  unchanged: "Votre progression n’a pas changé.",
};
