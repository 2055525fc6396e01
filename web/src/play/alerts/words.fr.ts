import type { en } from "./words";

export const fr: typeof en = {
  alerts: "Alertes",
  turnOn: "Activer les alertes",
  turnOff: "Couper les alertes",
  notNow: "Plus tard",
  what: {
    tables: "Cet appareil peut vous prévenir quand c’est à vous, même si la page est fermée.",
    rooms: "Cet appareil peut vous prévenir de vos tours et des nouvelles parties de ce salon, même page fermée.",
  },
  isOn: {
    tables: "Les alertes sont activées pour cette table et ses revanches.",
    rooms: "Les alertes sont activées pour toutes vos parties dans ce salon.",
  },
  cannot: {
    noServer: "Pas d’alertes ici\u00a0: il leur faut un serveur, et ce salon est gardé sur l’appareil d’un joueur.",
    plainHttp: "Pas d’alertes ici\u00a0: les navigateurs ne les permettent qu’à une adresse qui commence par https.",
    notInstalled:
      "Pour les alertes sur iPhone ou iPad, installez d’abord Tablée\u00a0: touchez Partager, puis Sur l’écran d’accueil.",
    noPush:
      "Ce navigateur ne peut pas recevoir d’alertes. Essayez-en un autre, hors d’une fenêtre privée ou d’une messagerie.",
    denied:
      "Les notifications de ce site sont bloquées. Pour les alertes, autorisez-les dans les réglages du navigateur.",
  },
  bringSeat: {
    tables:
      "L’application ne vous connaîtra pas encore. Copiez le lien de «\u00a0Changer d’appareil\u00a0», dans le menu de la table, et collez-le dans sa case du code.",
    rooms:
      "L’application ne vous connaîtra pas encore. Touchez votre nom dans le salon, copiez votre lien personnel et collez-le dans sa case du code.",
  },
  nudge: (name) => `Relancer ${name}`,
  nudgeHint: "Cela lui envoie une alerte, une fois par tour.",
  nudged: {
    sent: (name) => `Une alerte est en route pour ${name}.`,
    already: (name) => `${name} a déjà reçu une relance pour ce tour.`,
    looking: (name) => `${name} regarde la table en ce moment\u00a0: rien n’a été envoyé.`,
    no_alerts: (name) => `${name} n’a pas activé les alertes\u00a0: rien n’a été envoyé. Faites-lui signe autrement.`,
  },
};
