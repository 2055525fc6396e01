import { french } from "../../kit/i18n/grammar";
import type { en } from "./atTable";

const { list } = french;

export const fr: typeof en = {
  requests: {
    title: "Nouveaux appareils",
    asks: (name) => `Un appareil demande à jouer pour ${name}`,
    checkFirst: (name) => `Ne saisissez son code que si c’est bien ${name} qui vous le montre.`,
    ifYours: "Si c’est le vôtre, montrez son code à un hôte. Sinon, refusez-le.",
    code: "Code qu’il affiche",
    letIn: "Faire entrer",
    turnAway: "Refuser",
    wasLetIn: (name) => `Un autre appareil joue maintenant pour ${name}`,
    ifNotYours: (date) =>
      `Il est entré le ${date}. Si ce n’était pas vous, dites-le\u00a0: seul cet appareil-ci sera gardé.`,
    wasMe: "C’était moi",
    wasNotMe: "Ce n’était pas moi",
  },
  goOn: {
    hint: "Tout le monde continue dans un salon, où cette partie compte au classement.",
    in: (room) => `Continuer dans «\u00a0${room}\u00a0»`,
    inNew: "Dans un nouveau salon",
  },
  races: {
    pause: "Mettre les courses en pause",
    resume: "Reprendre les courses",
    paused: "Toutes les courses sont en pause. Une carte commencée se joue jusqu’au bout.",
  },
  cancelGame: {
    offer: "Annuler cette partie",
    title: "Annuler cette partie\u00a0?",
    hint: (names) =>
      `Elle s’arrête tout de suite pour ${list(names)}, et ne compte pas. On ne pourra pas la reprendre.`,
    yes: "Annuler la partie",
    no: "Laisser jouer",
  },
  cancelled: {
    game: "Un hôte a annulé la partie. Elle ne compte pas.",
    rematch: "Cette revanche n’aura pas lieu\u00a0: ses joueurs continuent dans un salon.",
  },
  roomName: "Nom du salon",
  open: "Ouvrir le salon",
  cancel: "Annuler",
};
