import { french } from "../../kit/i18n/grammar";
import type { Piece } from "../pieces";
import type { en } from "./table";

const NAMES = { hat: "chapeau", cup: "gobelet", tube: "cylindre", coin: "pièce", rabbit: "lapin" };
const STARS = { full: "plein", empty: "vide" };
const MOUTHS = { up: "ouverture en haut", down: "ouverture en bas" };

const le = (piece: Piece) => `${piece === "coin" ? "la" : "le"} ${NAMES[piece]}`;
const Le = (piece: Piece) => `L${le(piece).slice(1)}`;
const hidden = (piece: Piece) => (piece === "coin" ? "cachée" : "caché");
const { list, many } = french;
const decimal = (text: string | number) => String(text).replace(".", ",");

export const fr: typeof en = {
  drop: ({ piece, mouth }) => (mouth ? `${le(piece)}, ${MOUTHS[mouth]}` : le(piece)),
  demand: ({ piece, grey, starred }, stars) =>
    `${NAMES[piece]} ${grey ? hidden(piece) : "visible"}${starred ? ` et ${STARS[stars]}` : ""}`,
  demandTag: ({ piece, grey, starred }, stars) =>
    `${grey ? hidden(piece) : "visible"}${starred ? `, ${STARS[stars]}` : ""}`,
  card: (demands) => `Carte : ${demands}.`,
  difficulty: (level, most) => `Difficulté ${level} sur ${most}`,
  stack: (drops) => `Pile, dans l’ordre : ${drops}.`,
  inside: (inner, outer) => `${Le(inner)} est dans ${le(outer)}.`,
  emptyStack: "La pile est vide.",
  toppled: "Patatras !",

  yourPieces: "Vos objets",
  place: (drop) => `Poser ${drop}`,
  flip: (piece) => `Retourner ${le(piece)}`,
  takeBack: "Reprendre",
  clear: "Tout retirer",
  cutAway: "Voir dedans",
  call: "Top That !",
  hint: "Touchez ou glissez un objet",
  keyNames: { Enter: "Entrée", Space: "Espace", Backspace: "⌫" },

  round: (round) => `Manche ${round}`,
  getReady: "À vos marques…",
  waiting: "En attente d’un joueur",
  secondsLeft: (seconds) => `Encore ${seconds} s`,
  seconds: (ms) => `${decimal((ms / 1000).toFixed(2))} s`,
  scores: "Scores",
  cards: (count) => many(count, "carte"),
  points: (count) => many(count, "point"),
  deckLeft: (count) => `Pioche : ${many(count, "carte")}`,
  seat: { wins: "gagne la carte", right: "a fini", out: "hors jeu", resigned: "abandon", away: "hors ligne" },
  pause: "Pause",
  paused: "En pause",
  willPause: "Pause après cette carte",
  pauseAsked: "Annuler la pause après cette carte",
  headStartRuns: "Départ en avance !",
  resume: "Continuer",
  placed: (pieces) => many(pieces, "objet posé", "objets posés"),
  headStart: "Les autres partent en avance",
  startsIn: (seconds) => `Départ dans ${seconds} s`,
  startsLater: (time) => `part ${time} plus tard`,
  delay: (ms) => `${decimal(Math.ceil(ms / 100) / 10)} s`,
  mute: "Silence",
  sitAround: "Jouer face à face",
  sitInRow: "Jouer côte à côte",

  right: "C’est juste !",
  rightDetail: "Quelqu’un a-t-il été plus rapide ?",
  wrong: "Pas tout à fait !",
  wrongDetail: "Vous rejouez à la prochaine carte.",
  faults: {
    topples: (piece) => `${Le(piece)} ne tient pas sur le lapin.`,
    missing: (piece) => `Il manque ${le(piece)}.`,
    should_be_left_out: (piece) => `${Le(piece)} n’est pas sur la carte.`,
    should_be_hidden: (piece) => `${Le(piece)} doit être ${hidden(piece)}.`,
    should_be_visible: (piece) => `${Le(piece)} doit se voir en entier.`,
    should_be_full: (piece) => `${Le(piece)} doit contenir un objet.`,
    should_be_empty: (piece) => `${Le(piece)} doit rester vide.`,
  },
  youWinCard: "Vous gagnez la carte !",
  winsCard: (name) => `${name} gagne la carte`,
  nobody: { all_out: "Personne n’a trouvé", time_up: "Temps écoulé !" },
  fate: { under_deck: "La carte retourne sous la pioche.", leaves_game: "La carte quitte le jeu." },
  winningStack: "La pile gagnante",
  rightStack: "Une solution",
  yourStack: "Votre pile",
  stackOf: (name) => `${name} : sa pile`,
  alsoRight: (name, time) => `${name} a trouvé aussi, en ${time}.`,

  everyone: {
    mend: "Corrigez votre pile, puis annoncez.",
    pass: "Passer",
    passHint: "Renoncer à cette carte",
    othersFinish: "Les autres terminent.",
    youAreQuickest: "Vous avez le meilleur temps !",
    isQuickest: (name) => `${name} a le meilleur temps`,
    quickest: "meilleur temps",
    quickestStack: "La pile la plus rapide",
    finished: (count, of) => `${count} sur ${of} ${count > 1 ? "ont" : "a"} trouvé.`,
    endings: {
      target: (target) => `La partie se jouait en ${many(target, "point")}.`,
      deck: "La pioche est vide : qui a le plus de points l’emporte.",
    },
  },
  real: {
    isRight: (name) => `${name}\u00a0: sa pile est-elle juste\u00a0?`,
    look: (time) => `Arrêt à ${time}. On ne touche plus, on vérifie ensemble.`,
    yes: "Oui",
    no: "Non",
    out: "Hors jeu",
    again: "Réessayez !",
    ruled: (name, right) => `${name}\u00a0: sa pile était ${right ? "juste" : "fausse"}.`,
    answers: (count) => (count === 1 ? "La seule solution" : `Les ${count} solutions`),
  },
  ready: {
    ready: "Carte suivante",
    seeWinner: "Qui a gagné\u00a0?",
    waitingFor: (names) => `On attend ${list(names)}`,
    waitingForMany: (count) => `On attend ${count} joueurs`,
    goOn: "Ne plus attendre",
  },

  youWin: "Vous avez gagné !",
  wins: (name) => `${name} a gagné !`,
  shareWin: (names) => `${list(names)} se partagent la victoire !`,
  ending: {
    target: (target) => `La partie se jouait en ${many(target, "carte")}.`,
    deck: "La pioche est vide : qui a le plus de cartes l’emporte.",
    resignation: "La partie s’achève sur un abandon.",
  },
  bestTime: (time) => `record ${time}`,
  onLastCard: (result) => `Dernière carte\u00a0: ${result}`,
  lastCard: "La dernière carte",
  replay: {
    intro: "Parcourez carte par carte une course enregistrée, ici ou ailleurs, avec toutes les piles annoncées.",
    cardOf: (number, count) => `Carte ${number} sur ${count}`,
    tries: (count) => many(count, "annonce"),
    previous: "Avant",
    next: "Après",
    none: "Aucune carte n’a été jouée à cette table.",
  },

  options: {
    scoring: "Qui marque",
    scorings: {
      first: { name: "La course", hint: "Comme dans la boîte : la première pile juste gagne la carte." },
      everyone: {
        name: "Tout le monde finit",
        hint: "On peut corriger ses erreurs. Chaque pile juste marque 1 point, et la plus rapide 2.",
      },
    },
    pieces: "Avec quels objets",
    piecesOn: {
      screen: { name: "Sur l’écran", hint: "Vous empilez sur l’écran, qui vérifie pour vous." },
      real: {
        name: "Vrais objets",
        hint: "Vous empilez les objets de la boîte. L’écran tire les cartes, sert de buzzer et compte. Un téléphone suffit.",
      },
    },
    noBots: "Un robot ne peut pas empiler de vrais objets. Donnez sa place à quelqu’un, ou retirez-le.",
    waitForReady: "Attendre que tout le monde soit prêt",
    waitForReadyHint: "Le résultat reste affiché jusqu’à ce que chacun demande la carte suivante.",
    inPoints: {
      standard: (target) => `À ${many(target, "point")}`,
      custom: "À un autre nombre de points",
      target: "Points pour gagner",
    },
    ending: "La partie se termine",
    standard: (target) => `À ${many(target, "carte")}, comme dans la boîte`,
    custom: "À un autre nombre de cartes",
    deck: "Quand la pioche est vide",
    target: "Cartes pour gagner",
    deckChoice: "Choix des cartes",
    difficulties: {
      "1-5": "Toutes",
      "1-2": "Faciles, pour les petits",
      "1-3": "Faciles et moyennes",
      "3-5": "Moyennes et difficiles",
      "4-5": "Difficiles",
    },
    difficultyRange: (range) => `Difficulté ${range}`,
    ownDeck: (cards) => `Le paquet déjà choisi\u00a0: ${many(cards, "carte")}`,
    yourDeck: (number, cards) => `Votre paquet ${number}\u00a0: ${many(cards, "carte")}`,
    stars: "Sens des étoiles",
    meanings: { full: "Plein (édition française)", empty: "Vide (autres éditions)" },
    handicaps: "Une chance pour chacun",
    autoHandicap: "Handicap automatique",
    autoHandicapHint: "Qui gagne souvent part un peu plus tard, même aux revanches.",
    headStartOf: (name) => `Avance pour ${name}`,
    noHeadStart: "Aucune",
    timeLimit: "Temps par carte",
    noLimit: "Sans limite",
    pause: "Entre deux cartes",
    duration: (ms) => (ms >= 60_000 && ms % 60_000 === 0 ? `${ms / 60_000} min` : `${decimal(ms / 1000)} s`),
  },
};
