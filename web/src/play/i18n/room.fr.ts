import { french } from "../../kit/i18n/grammar";
import type { en } from "./room";

const { de, list, many } = french;

export const fr: typeof en = {
  newRoom: "Nouveau salon",
  pitchHere: "Jusqu’à quatre personnes partagent cet appareil. Le salon garde le classement, d’une soirée à l’autre.",
  pitch:
    "Chacun entre une seule fois, avec un seul lien. Vous choisissez les jeux, chaque téléphone rejoint sa table tout seul, et le salon tient le classement de semaine en semaine.",
  roomName: "Nom du salon",
  open: "Ouvrir le salon",
  cancel: "Annuler",
  forget: "L’oublier sur cet appareil",

  join: "Entrer dans le salon",
  beenBefore:
    "Déjà membre\u00a0? Ouvrez votre lien personnel, ou demandez-en un à l’hôte, pour garder votre classement.",
  shownOut: "Cet appareil n’est plus dans le salon\u00a0: l’hôte vous en a retiré, ou a remplacé votre lien personnel.",
  asTelevision: "Utiliser cet écran comme télévision",
  notTelevision: "Quitter l’affichage télévision",
  invite: "Inviter",
  joinUs: "Scannez pour entrer",
  roomLink: "Lien vers ce salon",

  nextGame: "Prochaine partie",
  chooseGame: "Choisissez le prochain jeu",
  isChoosing: (name) => `${name} choisit le prochain jeu. Cet écran rejoindra votre table tout seul.`,
  hostAway: "L’hôte n’est pas là. N’importe qui peut choisir les jeux jusqu’à son retour.",
  standIn: "Je choisis les jeux",
  inherit: "Remplacer l’hôte, absent depuis un mois",
  sitOut: (name) => (name ? `${name} passe la prochaine` : "Passer la prochaine"),
  dealIn: (name) => (name ? `Finalement, ${name} joue` : "Finalement, je joue"),
  table: (number) => `Table ${number}`,
  players: (count) => many(count, "joueur"),
  newTable: "Nouvelle table",
  watches: "Regarde",
  rearrange: "Répartir, ajouter des robots",
  addBot: (table) => (table ? `Ajouter un robot à la table ${table}` : "Ajouter un robot"),
  notDealt: (names) => `Encore en partie, ou en pause\u00a0: ${list(names)}.`,
  nobodyReady: "Personne n’est encore libre pour jouer.",
  backToSeat: "Reprendre ma place",
  watch: "Regarder",

  here: (count) => `Dans le salon (${count})`,
  away: "Pas là",
  sitsOut: "en pause",
  addHere: "Ajouter quelqu’un sur cet appareil",
  addHint: "Un enfant sans téléphone, par exemple. Vous partagerez une table et cet écran, chacun avec son classement.",
  add: "Ajouter",
  personalLink: "Lien personnel",
  personalHint: (name) =>
    `Tout appareil qui ouvre ce lien joue pour ${name}. Gardez-le en lieu sûr, au cas où celui-ci serait perdu.`,
  playAs: (name) => `Jouer pour ${name} sur cet appareil\u00a0?`,
  yesHere: "Oui, sur cet appareil",
  steps: {
    rename: { title: "Changer de nom" },
    link: { title: "Lien personnel, pour un autre appareil" },
    drop: {
      title: "Retirer de cet appareil",
      hint: (name) => `${name} reste membre du salon, et aura besoin de son lien personnel pour jouer.`,
    },
    leave: {
      title: "Quitter le salon",
      hint: (name) =>
        `Le nom ${de(name)} sera effacé du salon, du classement et des parties passées. Une partie en cours sera abandonnée. C’est définitif.`,
    },
    reissue: {
      title: "Donner un nouveau lien personnel",
      hint: (name) =>
        `En cas de téléphone perdu. Les appareils et l’ancien lien ${de(name)} ne marcheront plus, et son classement sera gardé.`,
    },
    handOver: {
      title: "Lui passer la main",
      hint: (name) => `${name} choisira les jeux et gérera le salon à votre place.`,
    },
    remove: {
      title: "Retirer du salon",
      hint: (name) =>
        `Le nom ${de(name)} sera effacé du salon, du classement et des parties passées. Pour empêcher son retour, changez aussi le lien du salon.`,
    },
  },
  tapYourName: "Touchez votre nom pour le changer, ajouter un appareil ou quitter le salon.",
  tapAnyName: "Touchez un nom pour donner un lien personnel, passer la main ou retirer quelqu’un.",
  televisionHint:
    "Sur une télévision, ouvrez le lien du salon ou saisissez son code, puis choisissez l’affichage télévision.",
  menu: {
    menu: { title: "Salon et réglages" },
    retitle: { title: "Renommer le salon" },
    relink: {
      title: "Changer le lien du salon",
      hint: "Le lien, le QR code et le code actuels ne marcheront plus, même sur une télévision. Les membres restent, et reçoivent les nouveaux.",
    },
    delete: {
      title: "Supprimer le salon",
      hint: "Ses membres, son classement et ses parties, même en cours, seront supprimés pour tout le monde. C’est définitif.",
    },
  },

  standings: "Classement",
  noResults: "Il commence avec le premier résultat.",
  notPlayed: "Pas encore de partie de ce jeu.",
  thisEvening: "Ce soir",
  lastEvening: "Dernière soirée",
  allTime: "Général",
  columns: { name: "Nom", played: "Jouées", wins: "Gagnées", rating: "Cote" },
  chart: (games) => `Courbe des cotes sur ${many(games, "partie")}`,
  gamesLater: (games) => `${many(games, "partie")} plus tard`,
  pastGames: "Parties passées",
  won: "victoire",
  replay: "Revoir",
  earlier: "Parties précédentes",
  howTitle: "Mode de calcul et exports",
  how: {
    rating:
      "Chaque jeu a sa cote, qui part de 1000. Elle monte quand vous finissez devant d’autres personnes, surtout si elles sont mieux cotées (OpenSkill).",
    order: "Une soirée se classe aux victoires, le général à la cote. Une soirée finit après six heures sans résultat.",
    shared: "Une victoire partagée compte en entier pour chaque gagnant, et comme une égalité entre eux.",
    bots: "Les robots n’ont pas de cote et ne changent celle de personne. Une partie avec des robots compte comme jouée, et comme gagnée seulement si vous les battez aussi.",
    resigned: "Qui abandonne finit dernier. Si un robot garde votre place, son résultat est le vôtre.",
    handicaps: "Les avances et les handicaps ne changent rien ici\u00a0: une victoire est une victoire.",
  },
  exports: {
    standings: { label: "Classement (CSV)", file: "classement.csv" },
    games: { label: "Toutes les parties (CSV)", file: "parties.csv" },
  },
};
