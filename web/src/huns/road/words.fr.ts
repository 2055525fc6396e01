import { french } from "../../kit/i18n/grammar";
import type { en } from "./words";

export const fr: typeof en = {
  title: "La route du Khan",
  story: "Le vieux Khan cherche un héritier. Qui atteindra sa tente d’or et battra son champion mènera la horde.",
  pitch:
    "Jouez sept parties courtes, chacune avec sa surprise et quelques cartes nouvelles. Une victoire vous laisse garder une carte pour la suivante. Une défaite ne vous fait jamais reculer.",
  begin: "Prendre la route",
  map: (won, all) => `Une carte de la route. Vous avez gagné ${won} de ses ${all} étapes.`,
  stage: (number, all) => `Étape ${number} sur ${all}`,
  reminder: (number, all, twist) => `Étape ${number}/${all}\u00a0: ${twist}`,
  places: [
    { name: "Le camp natal", story: "Nul ne quitte le camp sans montrer qu’il sait charger un chariot." },
    { name: "Le gué", story: "La rivière est haute, et le courant a emporté la moitié des richesses." },
    { name: "La ville marchande", story: "Ici, tout a un prix, et personne ne le paie." },
    { name: "Le désert de sel", story: "Les puits sont à sec, et quelque chose vous suit depuis l’aube." },
    { name: "Le carrefour", story: "Trois clans se retrouvent sous leurs bannières. Un seul repartira." },
    { name: "Le grand col", story: "Il y a des traces fraîches dans la neige. Quelqu’un vous a devancé." },
    { name: "La tente d’or", story: "Le champion du Khan pose les dés. Le vieil homme regarde, sans un mot." },
  ],
  twists: {
    heirloom: { name: "L’héritage", rule: "Vous commencez avec l’équipement de votre famille." },
    light: { name: "Chariots légers", rule: "Chaque chariot a une case de moins, et vous commencez avec une razzia." },
    lean: { name: "Maigre réserve", rule: "Il n’y a que 8 richesses de chaque couleur\u00a0: la partie sera brève." },
    scarce: {
      name: "L’or est rare",
      rule: "Il n’y a que 6 richesses jaunes. Quand la dernière est prise, la partie s’arrête à la fin de la manche.",
    },
    raiders: { name: "Les pillards", rule: "Chaque joueur commence avec ces deux razzias." },
    escort: { name: "L’escorte", rule: "Votre adversaire commence avec un mercenaire déjà à l’œuvre." },
    cursed: {
      name: "Le mauvais sort",
      rule: "Vous commencez sous un fléau. Remplissez ses cases pour le lever, ou subissez-le.",
    },
    plague: {
      name: "L’épidémie",
      rule: "Vous commencez tous deux sous le même fléau. Remplissez ses cases pour le lever.",
    },
    crowd: { name: "La grande course", rule: "Vous avez deux adversaires, et chaque chariot a une case de moins." },
    feud: { name: "La querelle", rule: "Vous avez deux adversaires, et commencez tous trois sous le même fléau." },
    ahead: { name: "Un temps d’avance", rule: "Votre adversaire a déjà expédié un chariot." },
    hoard: {
      name: "Le magot",
      rule: "Votre adversaire commence avec deux trésors, dont il doit encore remplir les conditions.",
    },
    guard: {
      name: "La garde du Khan",
      rule: "Votre adversaire commence avec un équipement et un mercenaire déjà à l’œuvre.",
    },
    wrath: {
      name: "La colère du Khan",
      rule: "Vous commencez sous un fléau, et votre adversaire a déjà expédié un chariot.",
    },
  },
  keep: "Gardez une carte",
  keepHint:
    "Vous avez gagné l’étape précédente\u00a0: cette carte est dans votre camp dès le début. Un mercenaire arrive rempli.",
  firstCards: "Les seules cartes de cette partie",
  newCards: "Du nouveau dans les pioches",
  play: (kept) => (kept ? `Jouer avec «\u00a0${kept}\u00a0»` : "Jouer"),
  resume: "Reprendre la partie",
  afterLoss:
    "Vous avez perdu une partie, mais pas votre place sur la route. Votre clan propose d’expédier des chariots pour vous.",
  withHelp: (wagons) => `Rejouer avec ${french.many(wagons, "chariot")} d’avance`,
  withoutHelp: "Sans aide",
  onward: "Garder une carte et repartir",
  backToRoad: "Revenir à la route",
  enterTent: "Paraître devant le Khan",
  ending: {
    title: "La horde est à vous",
    story:
      "Le Khan se lève et dépose son arc entre vos mains. À l’aube, dix mille chariots s’ébranlent derrière le vôtre. Très loin, au camp natal, un enfant apprend à en charger un.",
    games: (played, least) =>
      played === least ? "Vous n’avez pas perdu une seule partie." : `La route vous a demandé ${played} parties.`,
  },
  again: "Prendre une nouvelle route",
  anotherRoad: "Mettre cette route de côté",
  takeUp: (stage) => `Reprendre la route laissée à l’étape ${stage}`,
  ended: (runs, best) => `Routes déjà achevées\u00a0: ${runs}. La plus courte a demandé ${best} parties.`,
};
