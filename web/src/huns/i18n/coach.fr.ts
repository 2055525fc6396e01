import { french } from "../../kit/i18n/grammar";
import type { en, Named } from "./coach";

const { many, plural } = french;
const points = (count: number) => `${count.toLocaleString("fr")}\u00a0PV`;
const colours = { blue: "bleu", red: "rouge", green: "vert", black: "noir", yellow: "jaune" };
const kinds = { blue: "équipement", red: "razzia", green: "mercenaire", black: "fléau", yellow: "trésor" };

const wagon = ({ symbol, nth }: Named) =>
  `le ${nth ? `${["premier", "deuxième", "troisième"][nth - 1] ?? `${nth}e`} ` : ""}chariot ${symbol}`;

export const fr: typeof en = {
  deeds: {
    draw: ({ colour }) => `piocher avec le dé ${colours[colour]}`,
    plunder: ({ colour }) => `piller avec le dé ${colours[colour]}`,
    keep: ({ card }) => `jouer ${card}`,
    curse: ({ player }) => `infliger le fléau à ${player}`,
    accept: () => "accepter le fléau",
    flee: () => "fuir le fléau",
    load: (named) => `charger ${wagon(named)}`,
    fill: ({ card }) => `poser les richesses sur ${card}`,
    return: () => "remettre les richesses dans la réserve",
    wagon: ({ symbol, slots }) => `prendre le chariot ${symbol} à ${slots}`,
    pile: () => "prendre le premier chariot de la pile",
    raid: ({ card }) => `activer ${card}`,
    end: () => "finir le tour",
    colour: ({ colour }) => `choisir le ${colours[colour]}`,
    seat: ({ player }) => `voler ${player}`,
    unload: (named) => `choisir ${wagon(named)}`,
    use: ({ card }) => `utiliser ${card}`,
    card: ({ card }) => `choisir ${card}`,
    face: ({ count }) => `tourner le dé sur le ${count}`,
    zone: ({ symbol }) => `choisir la zone ${symbol}`,
  },
  instead: (deed, colour) => `${deed}, en prenant du ${colours[colour]}`,
  facts: {
    ends_ahead: ({ count }) => `Cette manche devient la dernière, avec ${points(count)} d’avance.`,
    dispatches: (named) => `De quoi expédier ${wagon(named)}, pour ${points(named.count)} en tout.`,
    fills: ({ card }) => `De quoi remplir ${card}.`,
    feeds: ({ card }) => `Cela aide à remplir ${card}.`,
    loads: ({ cubes }) => `Il y a de la place pour ${cubes} sur les chariots.`,
    nears: ({ cubes }) => `Ce chariot peut arriver à ${cubes} du départ.`,
    scores: ({ count }) => `Cela rapporte aussitôt ${points(count)}.`,
    goal_met: ({ count }) => `En l’état, ce trésor rapporterait ${points(count)} en fin de partie.`,
    goal_likely: ({ count }) => `Ce camp a environ ${count}\u00a0% de chances de le valider.`,
    hopes: ({ card }) => `Pour ce camp, la meilleure carte de cette pioche est ${card}.`,
    small: ({ cubes }) => `Il ne demande que ${cubes}, le minimum parmi ceux proposés.`,
    takes_best: ({ player }) => `Cela retire le dé qui convient à ${player}, qui joue ensuite.`,
    later_wagons: ({ amount }) =>
      `Sur la partie, les chariots de ce camp rapportent alors environ ${points(amount)} de plus.`,
    later_cards: ({ amount }) =>
      `Sur la partie, les cartes de ce camp rapportent alors environ ${points(amount)} de plus.`,
    later_rival: ({ amount, player }) => `Sur la partie, cela coûte environ ${points(amount)} à ${player}.`,
    owes: ({ card, count }) => `Tant qu’il y manque des richesses, ${card} coûte ${points(count)}.`,
    draws: ({ count, colour }) =>
      count > 1
        ? `Cela laisse le choix entre ${count} cartes ${kinds[colour]}.`
        : `Cela donne une carte ${kinds[colour]}.`,
    effect: ({ text }) => `La carte dit\u00a0: «\u00a0${text}\u00a0»`,
    hauls: ({ cubes }) => `Cela rapporte jusqu’à ${cubes}.`,
    saves_raid: () => "La razzia reste disponible pour un meilleur tour.",
    spares: ({ count }) => `Fuir coûte ${points(count)}.`,
    escapes: ({ card }) => `${card} reste alors sans effet, et ne demande aucune richesse.`,
    hits_rival: ({ player }) => `Aucun adversaire ne devance ${player}.`,
    widens: ({ colour }) => `Il accepte du ${colours[colour]}, qui n’a plus de case libre dans ce camp.`,
    symbol: ({ symbol }) => `Une fois expédié, son symbole ${symbol} rapporte 1\u00a0PV de plus.`,
    denies: ({ player }) => `Avec ce dé, ${player} pourrait ensuite compléter un chariot.`,
    sets_off: ({ card }) => `Cela déclenche ${card}.`,
    ends_behind: ({ count }) => `Cette manche devient la dernière, avec ${points(count)} de retard.`,
    costs: ({ count }) => `Cela coûte aussitôt ${points(count)}.`,
    brings_nothing: () => "Cela ne rapporte rien.",
    wastes: ({ cubes }) => `Cela gaspille ${cubes}.`,
  },
  noFact: "C’est le coup qui réussit le mieux quand on simule la suite.",

  option: "Conseils",
  options: { solo: "En solo contre des robots", on: "Pour tout le monde", off: "Jamais" },
  lead: "Qui commence",
  leads: { lot: "Au hasard, puis à tour de rôle", first: "Toujours la première place" },
  hint: "Conseil",
  thinking: "Le coach réfléchit…",
  margin: (count, other) => `Environ ${points(count)} de mieux que le deuxième choix\u00a0: ${other}.`,
  close: (other) => `Presque aussi bien\u00a0: ${other}.`,

  coach: "Coach",
  title: "L’analyse du coach",
  method:
    "Chaque décision est jugée sur ce que son auteur pouvait voir. Son coût est une estimation, en PV d’écart final.",
  cutShort: "Le coach a manqué de temps pour étudier toute la partie. Voici ce qu’il a trouvé.",
  running: "Le coach repasse la partie. Vous pouvez fermer et revenir plus tard.",
  progress: "Avancement de l’analyse",
  ready: "L’analyse est prête.",
  retry: "Réessayer",
  nobody: "Seuls des robots ont joué cette partie.",
  found: (count, decisions) => {
    if (decisions === 0) return "Aucune décision à juger.";
    const among = many(decisions, "décision");
    if (count >= 3) return `Les trois erreurs les plus coûteuses, sur ${among}.`;
    return `${["Aucune erreur nette", "Une seule erreur nette", "Seulement deux erreurs nettes"][count]} sur ${among}.`;
  },
  cost: (count) => `environ ${points(count)} ${plural(count, "perdu")}`,
  played: "Joué",
  better: "Mieux",
};
