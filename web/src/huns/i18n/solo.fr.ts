import type { en } from "./solo";

const points = (count: number) => `${count}\u00a0PV`.replace("-", "−");

export const fr: typeof en = {
  ladder: "L’échelle des rivaux",
  yourRating: "Votre cote",
  rating: "Cote",
  howRated:
    "Chaque partie jouée en solo contre des robots, sans conseil, compte. Un rival de même cote est un adversaire à votre mesure.",
  hinted: "Vous avez pris un conseil\u00a0: cette partie ne change pas votre cote.",
  playNext: (bot) => `Défier ${bot}`,
  next: (bot) => `Ensuite\u00a0: ${bot}`,
  record: (wins, games) => `${wins} ${wins > 1 ? "victoires" : "victoire"} sur ${games}`,
  styles: {
    beginner: "Prend la première chose utile qui se présente",
    easy: "Néglige la plupart de ses choix",
    casual: "Voit à peu près un choix sur deux",
    steady: "Manque parfois un bon coup",
    normal: "Voit tout, mais n’anticipe jamais",
    sharp: "Anticipe parfois d’une manche",
    strong: "Anticipe souvent d’une manche",
    hard: "Anticipe toujours d’une manche",
  },

  daily: "La donne du jour",
  dailyPitch:
    "Aujourd’hui, les mêmes dés, cartes et chariots pour tout le monde, contre les deux mêmes rivaux. Seul votre premier score compte.",
  playDaily: "Jouer la donne du jour",
  resume: "Reprendre la donne du jour",
  again: "La rejouer, pour s’entraîner",
  points,
  placed: (place) => `${["Première", "Deuxième", "Troisième", "Quatrième"][place - 1]} place.`,
  practice: (first) => `C’était un entraînement. Votre score de ce jour-là reste de ${points(first)}.`,
  resigned:
    "Vous avez abandonné\u00a0: cette donne n’a pas encore de score. Jouez-la jusqu’au bout pour en obtenir un.",
  comeBack: "À demain pour la prochaine donne.",
  best: (count) => `Meilleur score\u00a0: ${points(count)}`,
  par: (count) => `Objectif ${count}`,
  toBeat: "Objectif à battre",
  howPar: "L’objectif est le score médian de cinq parties jouées à votre place par un robot appliqué.",
  againstPar: (lead) =>
    lead === 0 ? "Objectif égalé." : `${points(Math.abs(lead))} de ${lead > 0 ? "plus" : "moins"} que l’objectif.`,
  pastDays: "Jours passés",
  howPast: "Une donne manquée peut encore se jouer. Elle donne un score, mais ne répare pas une série.",
  earlier: "Jours précédents",
  goOn: "Reprendre",
  replay: "Rejouer",
  todaysDeal: "Donne du jour",
  toPlay: "À jouer",
  underWay: "En cours",
  nextRival: "Prochain rival",
  stage: (stage, stages) => `Étape ${stage} sur ${stages}`,
  setOut: "Partir",
  todaysPuzzle: "Énigme du jour",
  oneMinute: "Une minute",
  solved: "Résolue",
  tip: "Conseil\u00a0:",
  lineToShare: "Votre score, à partager",
};
