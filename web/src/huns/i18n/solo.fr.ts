import type { en } from "./solo";

const points = (count: number) => `${count}\u00a0PV`.replace("-", "−");

export const fr: typeof en = {
  ladder: "L’échelle des robots",
  yourRating: "Votre cote",
  rating: "Cote",
  howRated:
    "Chaque partie jouée en solo contre des robots, sans conseil, compte. Un robot de même cote est un adversaire à votre mesure.",
  hinted: "Vous avez pris un conseil\u00a0: cette partie ne change pas votre cote.",
  playNext: (bot) => `Affronter\u00a0: ${bot}`,
  next: (bot) => `Ensuite\u00a0: ${bot}`,
  record: (wins, games) => `Battu ${wins} fois sur ${games}`,
  styles: {
    beginner: "Prend la première chose utile qu’il voit",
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
    "Aujourd’hui, les mêmes dés, cartes et chariots pour tout le monde, contre les deux mêmes robots. Seul votre premier score compte.",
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
  lineToShare: "Votre score, à partager",
};
