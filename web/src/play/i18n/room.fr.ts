import { french } from "../../kit/i18n/grammar";
import { fr as atTable } from "./atTable.fr";
import type { en } from "./room";

const { de, list, many, plural } = french;
const anyOf = (names: string[]) => new Intl.ListFormat("fr", { type: "disjunction" }).format(names);

export const fr: typeof en = {
  ...atTable,
  newRoom: "Nouveau salon",
  pitch:
    "Chacun entre une seule fois, avec un seul lien. Vous choisissez les jeux, chaque téléphone rejoint sa table tout seul, et le salon tient le classement de semaine en semaine.",
  forget: "L’oublier sur cet appareil",
  cutShort: "Le lien est peut-être coupé\u00a0: il finit par «\u00a0#via=\u00a0» et un long code. Redemandez-le.",
  hostOfLost:
    "Si c’est votre salon, ouvrez votre lien personnel. La personne qui gère le serveur peut aussi lister ses salons avec\u00a0:",
  storageFailed:
    "Le serveur n’arrive pas à lire ou à enregistrer ce salon. Son disque est peut-être plein. Cette page repartira toute seule quand ce sera réglé.",

  join: "Entrer dans le salon",
  shownOut: "Cet appareil n’est plus dans le salon. Si vous êtes toujours membre, vous pouvez demander à y revenir.",
  knock: {
    amMember: "Je suis déjà membre",
    isMember: "Cette personne est déjà membre",
    whoIsIt: "Qui revient\u00a0?",
    tapFace: "Touchez votre personnage. Vous aurez un code à montrer à un hôte, et vous garderez votre classement.",
    code: "Votre code\u00a0:",
    showTo: (hosts) => `Montrez ce code à ${anyOf(hosts)}, qui vous fera entrer. Il est valable cinq minutes.`,
    typeElsewhere: "Saisissez ce code sur votre autre appareil, où le salon est ouvert. Il est valable cinq minutes.",
    nobodyHere: (hosts) =>
      `Aucun hôte n’est là pour l’instant. Demandez à ${anyOf(hosts)} d’ouvrir le salon et d’y saisir ce code dans les cinq minutes.`,
    onlyHost: "Ce salon n’a pas d’autre hôte que vous. Si un autre de vos appareils y est encore, saisissez-y ce code.",
    ownLink: "Si vous avez gardé votre lien personnel, ouvrez-le plutôt\u00a0: il ne demande pas de code.",
    commandForYou: "Sinon, sur l’ordinateur qui fait tourner Tablée, cette commande donne un lien d’hôte\u00a0:",
    commandForHost:
      "Si aucun hôte ne peut entrer non plus, cette commande donne un lien d’hôte, sur l’ordinateur qui fait tourner Tablée\u00a0:",
    expired: "Personne n’a saisi le code à temps.",
    refused: "Cette demande a été refusée.",
    again: "Redemander",
  },
  keepLink: {
    why: "Vous êtes l’hôte. Gardez votre lien personnel\u00a0: il vous fera revenir si cet appareil est perdu ou oublie le salon.",
    show: "Voir mon lien",
    no: "Non merci",
    title: "Gardez votre lien",
    how: "Envoyez-le-vous, ou copiez-le dans vos notes. Pour le retrouver, touchez votre nom dans le salon.",
  },
  asTelevision: "Utiliser cet écran comme télévision",
  invite: "Inviter",
  joinUs: "Scannez pour entrer",
  roomLink: "Lien vers ce salon",

  nextGame: "Prochaine partie",
  withBox: (game) => `${game} avec la vraie boîte`,
  chooseGame: "Choisissez le prochain jeu",
  isChoosing: (name) => `${name} choisit le prochain jeu. Cet écran rejoindra votre table tout seul.`,
  hostAway: "Aucun hôte n’est là. En attendant, n’importe qui peut choisir les jeux.",
  standIn: "Je choisis les jeux",
  inherit: "Devenir hôte\u00a0: aucun n’est venu depuis un mois",
  sitOut: (name) => (name ? `${name} passe la prochaine` : "Passer la prochaine"),
  dealIn: (name) => (name ? `Finalement, ${name} joue` : "Finalement, je joue"),
  table: (number) => `Table ${number}`,
  players: (count) => many(count, "joueur"),
  newTable: "Nouvelle table",
  watches: "Regarde",
  rearrange: "Répartir, ajouter des robots",
  addBot: (table) => (table ? `Ajouter un robot à la table ${table}` : "Ajouter un robot"),
  notDealt: {
    playing: (names) => `${list(names)} ${plural(names.length, "joue", "jouent")} encore.`,
    sharing: (names) =>
      `${list(names)} ${plural(names.length, "doit", "doivent")} attendre\u00a0: quelqu’un joue encore sur le même appareil.`,
    sitsOut: (names) => `${list(names)} ${plural(names.length, "passe", "passent")} cette partie.`,
  },
  waitsForScreen: (waiting, playing) =>
    `${list(waiting)} ${plural(waiting.length, "pourra", "pourront")} jouer quand ${list(playing)} ${plural(playing.length, "aura", "auront")} fini sur cet appareil.`,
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
    rename: { title: "Changer de nom ou de personnage" },
    link: { title: "Lien personnel, pour un autre appareil" },
    drop: {
      title: "Retirer de cet appareil",
      hint: (name) =>
        `${name} reste membre du salon. Sur un autre appareil, touchez «\u00a0Je suis déjà membre\u00a0».`,
    },
    leave: {
      title: "Quitter le salon",
      hint: (name) =>
        `Le nom ${de(name)} sera effacé du salon, du classement et des parties passées. Une partie en cours sera abandonnée. C’est définitif.`,
    },
    keepOnly: {
      title: "Déconnecter les autres appareils",
      hint: (name) =>
        `En cas de téléphone perdu. Les autres appareils ${de(name)} ne marcheront plus, ni leurs liens personnels\u00a0: gardez le lien de celui-ci.`,
    },
    reissue: {
      title: "Donner un nouveau lien personnel",
      hint: (name) =>
        `En cas de téléphone perdu. Les appareils et l’ancien lien ${de(name)} ne marcheront plus, et son classement sera gardé.`,
    },
    appoint: {
      title: "Nommer hôte aussi",
      hint: (name) =>
        `${name} pourra choisir les jeux, faire revenir des membres, en retirer et, sur un serveur, supprimer le salon. Vous restez hôte.`,
    },
    stepDown: {
      title: "Ne plus être hôte",
      hint: (name) => `${name} reste dans le salon et joue comme avant. Seul un autre hôte pourra lui rendre ce rôle.`,
    },
    dismiss: {
      title: "Lui retirer le rôle d’hôte",
      hint: (name) => `${name} reste dans le salon et joue comme avant, mais ne le gère plus.`,
    },
    merge: { title: "Fusionner avec un autre membre" },
    remove: {
      title: "Retirer du salon",
      hint: (name) =>
        `Le nom ${de(name)} sera effacé du salon, du classement et des parties passées. Pour empêcher son retour, changez aussi le lien du salon.`,
    },
  },
  merge: {
    whoElse: (name) => `${name} figure deux fois dans le salon\u00a0? Touchez son double.`,
    outcome: (stays, goes) =>
      `${stays} reste, avec ce nom et ce personnage. ${goes} disparaît\u00a0: ses résultats et ses appareils passent à ${stays}. C’est définitif.`,
    asHost: "L’un des deux est hôte\u00a0: le membre qui reste le sera sur tous ces appareils.",
    swap: (name) => `Garder plutôt ${name}`,
    yes: "Fusionner",
  },
  assignmentClosed: "Un hôte a fermé la série de cartes. Votre travail est conservé.",
  tapYourName: "Touchez votre nom pour changer de nom ou de personnage, ajouter un appareil ou quitter le salon.",
  tapAnyName:
    "Touchez un nom pour nommer un hôte, donner un lien personnel, fusionner un doublon ou retirer quelqu’un.",
  televisionHint: "Sur une télévision, ouvrez le lien du salon, puis choisissez l’affichage télévision.",
  menu: {
    menu: { title: "Salon et réglages" },
    retitle: { title: "Renommer le salon" },
    relink: {
      title: "Changer le lien du salon",
      hint: "Le lien, le QR code et le code actuels ne marcheront plus pour qui n’est pas membre, ni sur une télévision. Les membres restent, et reçoivent les nouveaux.",
    },
    delete: {
      title: "Supprimer le salon",
      hint: "Ses membres, son classement et ses parties, même en cours, seront supprimés pour tout le monde. C’est définitif.",
    },
  },

  standings: "Classement",
  noResults: "Il commence avec le premier résultat.",
  notPlayed: "Aucune partie de ce jeu ne compte encore.",
  thisEvening: "Ce soir",
  lastEvening: "Dernière soirée",
  allTime: "Général",
  columns: { name: "Nom", played: "Jouées", wins: "Gagnées", rating: "Cote" },
  chart: (games) => `Courbe des cotes sur ${many(games, "partie")}`,
  gamesLater: (games) => `${many(games, "partie")} plus tard`,
  pastGames: "Parties passées",
  won: "victoire",
  minded: "par un robot",
  voided: "Ne compte pas",
  void: "Ne pas compter cette partie",
  restore: "La compter de nouveau",
  replay: "Revoir",
  earlier: "Parties précédentes",
  howTitle: "Mode de calcul et exports",
  how: {
    rating:
      "Chaque jeu a sa cote, qui part de 1000. Elle monte quand vous finissez devant d’autres personnes, surtout si elles sont mieux cotées (OpenSkill).",
    order: "Une soirée se classe aux victoires, le général à la cote. Une soirée finit après six heures sans résultat.",
    shared: "Une victoire partagée compte en entier pour chaque gagnant, et comme une égalité entre eux.",
    bots: "Les robots n’ont pas de cote et ne changent celle de personne. Une partie avec des robots compte comme jouée, et comme gagnée seulement si vous les battez aussi.",
    resigned: "Qui abandonne finit dernier.",
    minded:
      "Si un robot joue plus de la moitié d’une partie à votre place, elle ne compte pas pour vous, gagnée ou perdue.",
    voided:
      "Une partie annulée ne compte pas. Un hôte peut aussi ne plus compter une partie finie, puis la compter de nouveau.",
    handicaps: "Les avances et les handicaps ne changent rien ici\u00a0: une victoire est une victoire.",
  },
  exports: {
    standings: { label: "Classement (CSV)", file: "classement.csv" },
    games: { label: "Toutes les parties (CSV)", file: "parties.csv" },
  },
};
