import type { en } from "./shell.en";

export const fr: typeof en = {
  close: "Fermer",
  ruling: "Notre arbitrage",
  otherLanguage: "English",
  darkTheme: "Thème sombre",
  homeLink: "Tablée, accueil",
  home: "Accueil",
  loading: "On met la table…",
  failed: "Un problème est survenu",
  retry: "Réessayer",
  notFound: {
    page: { title: "Page introuvable", hint: "Il n’y a rien à cette adresse." },
    table: { title: "Table introuvable", hint: "Vérifiez que le lien est complet, ou redemandez-le." },
  },

  welcome: "Prenez place",
  tagline: "Deux jeux pour toute la tablée, sur n’importe quel téléphone. Sans compte.",
  games: {
    huns: {
      facts: "2 à 4 joueurs · dés et cartes",
      pitch: "Prenez un dé, puis pillez ou piochez. Remplissez vos chariots, maudissez vos rivaux et menez la horde.",
      author: "Un jeu de Fneup",
    },
    topthat: {
      facts: "2 à 4 joueurs · une course",
      pitch: "Cinq accessoires de magicien, une carte. Empilez, cachez et montrez-les avant tout le monde.",
      author: "Un jeu de Thierry Denoual",
    },
  },
  play: "Jouer",
  playGame: (title) => `Jouer à ${title}`,
  rules: "Règles",
  rulesOf: (title) => `Règles de ${title}`,
  yourGames: "Vos parties",
  resume: (title) => `Reprendre ${title}`,

  newTable: (title) => `Nouvelle table de ${title}`,
  whoPlays: "Qui joue ?",
  yourName: "Votre nom",
  seat: (number) => `Place ${number}`,
  nameAt: (number) => `Nom à la place ${number}`,
  player: (number) => `Joueur ${number}`,
  removeSeat: (number) => `Retirer la place ${number}`,
  addSeat: "Ajouter un joueur",
  here: "Quelqu’un sur cet écran",
  friend: "Un ami, sur son appareil",
  bots: { random: "Robot, au hasard", easy: "Robot, facile", normal: "Robot, normal", hard: "Robot, difficile" },
  botName: (name) => `Robot ${name}`,
  options: "Options",
  start: "Lancer la partie",
  invite: "Ouvrir la table",

  atTheTable: "Autour de la table",
  openSeat: "Place libre",
  tags: { you: "vous", host: "hôte", away: "hors ligne" },
  join: "Prendre place",
  sendLink: "Invitez vos amis",
  tableLink: "Lien vers cette table",
  copy: "Copier",
  copied: "Copié",
  localOnly:
    "Les téléphones ne peuvent pas encore vous rejoindre : le serveur n’écoute que cet ordinateur. Arrêtez-le, puis relancez-le avec",
  waitingFor: (count) => (count === 1 ? "On attend encore un joueur" : `On attend encore ${count} joueurs`),
  everyoneIsHere: "Toutes les places sont prises",
  waitingForHost: "L’hôte va lancer la partie",
  playAgain: "Rejouer",
  link: {
    offline: "Connexion perdue. Reconnexion…",
    blocked:
      "La connexion en direct est bloquée. Le serveur répond, mais un proxy ou un pare-feu arrête les WebSockets.",
  },
};
