import { french } from "../../../kit/i18n/grammar";
import { MAX_MEGABYTES } from "./file";
import type { en } from "./words";

const { many } = french;

export const fr: typeof en = {
  save: "Enregistrer le salon",
  later: "Plus tard",
  why: "Ce salon n’est gardé que dans ce navigateur, qui peut l’effacer. Un fichier le met à l’abri, et permet de l’ouvrir sur un autre appareil.",
  whyAgain: (count) =>
    `Ce salon compte ${many(count, "nouveau résultat", "nouveaux résultats")} depuis son dernier fichier, et un navigateur peut effacer ce qu’il garde.`,
  control: "Qui a le fichier contrôle le salon\u00a0: gardez-le pour vous.",
  load: "Charger le fichier d’un salon",
  loadHere: "Vous avez enregistré un salon\u00a0? Chargez son fichier, et cet appareil l’héberge avec le même lien.",
  loadOnServer: "Vous avez enregistré un salon\u00a0? Chargez son fichier, et il continue ici avec un nouveau lien.",
  loading: "Chargement du salon…",
  here: (name) =>
    `Cet appareil héberge maintenant «\u00a0${name}\u00a0», avec ses membres et ses résultats, mais sans ses messages. Fermez-le sur l’autre appareil, puis entrez dans le salon ici\u00a0: vos invités reviennent tout seuls.`,
  nothingNew: (name) => `Cet appareil avait déjà tout ce que contient ce fichier du salon «\u00a0${name}\u00a0».`,
  onServer: (name) =>
    `«\u00a0${name}\u00a0» est maintenant sur ce serveur, et vous en êtes l’hôte. Son lien a changé\u00a0: envoyez-le aux autres. Chacun demande à entrer sous son nom, ou vous lui envoyez un lien personnel.`,
  leftOut: (count) =>
    `La place a manqué pour les coups de ${many(count, "ancienne partie", "anciennes parties")}. Tous les résultats sont gardés.`,
  enter: "Aller au salon",
  refusals: {
    tooLarge: `Ce fichier dépasse ${MAX_MEGABYTES}\u00a0Mo\u00a0: c’est trop pour un salon.`,
    unreadable: "Ce fichier est abîmé, ou n’est pas un salon. Enregistrez à nouveau le salon sur l’autre appareil.",
    foreign: "Ce fichier n’est pas un salon de Tablée.",
    progress: "C’est un fichier de progression. Chargez-le depuis «\u00a0Vos parties\u00a0».",
    newer: "Ce fichier vient d’une version plus récente de Tablée. Mettez celle-ci à jour, puis réessayez.",
    damaged: "Le salon de ce fichier est abîmé, et n’a pas été chargé. Enregistrez-le à nouveau sur l’autre appareil.",
    notOurs: "Le fichier désigne un salon que cet appareil héberge, mais n’en a pas les clés. Le salon n’a pas changé.",
    notKept:
      "Le salon n’a pas pu être gardé\u00a0: le stockage est plein ou bloqué. Conservez le fichier, faites de la place, puis réessayez.",
    tooMuch: "Le salon n’a pas été chargé\u00a0: il aurait plus de 40 membres, ou trop de parties.",
    tooManySets:
      "Le salon n’a pas été chargé\u00a0: il garderait trop de séries de cartes pour une classe. Supprimez-en une ici, puis réessayez.",
    tooManyCards:
      "Le salon n’a pas été chargé\u00a0: son paquet aurait trop de cartes. Retirez-en ici, puis réessayez.",
    tooSoon: "Le salon ne peut pas être accueilli pour l’instant. Attendez quelques minutes, puis réessayez.",
    unreachable: "Le salon n’a pas pu être chargé. Vérifiez le réseau, puis réessayez.",
  },
};
