import type { en } from "./panel";

export const fr: typeof en = {
  from: (name, said) => `${name} : ${said}`,
  reactions: {
    hello: "Coucou !",
    bravo: "Bien joué !",
    laugh: "Ha ha !",
    wow: "Ouah !",
    think: "Je réfléchis…",
    thanks: "Merci !",
  },
  messages: "Messages",
  nothingYet:
    "Pas encore de message. Les autres trouveront le vôtre en arrivant. Les spectateurs ne voient que les réactions.",
  message: "Votre message",
  messageFrom: (name) => `Message de ${name}`,
  whoSpeaks: "Qui parle",
  send: "Envoyer",
  isOff: "Un hôte a coupé la discussion.",
  onlooker: "Seuls les joueurs lisent et écrivent des messages. Vous voyez leurs réactions.",
  settings: (muted) =>
    muted > 0
      ? `Options · ${muted} ${muted > 1 ? "personnes masquées" : "personne masquée"}`
      : "Masquer quelqu’un, et autres options",
  mute: "Masquer",
  unmute: "Réafficher",
  muteHint: "Ses messages et ses réactions sont masqués sur cet appareil. La personne n’en sait rien.",
  turnOff: "Couper la discussion pour tous",
  turnOffInRoom: "Couper la discussion dans le salon et à ses tables",
  turnOn: "Rétablir la discussion",
  refusals: {
    member_needed: "Choisissez qui parle.",
    talk_empty: "Écrivez d’abord un message.",
    talk_off: "Un hôte a coupé la discussion.",
    talk_too_fast: "Cela fait beaucoup d’un coup. Attendez quelques secondes, puis réessayez.",
    talk_too_long: "Un message compte 280 caractères au plus. Raccourcissez-le, puis renvoyez-le.",
  },
};
