import type { en } from "./ending";

export const fr: typeof en = {
  counting: "On compte le butin…",
  podium: "Podium",
  bestTurn: "Le plus beau tour",
  feat: (round, name, points, wagons, card) => {
    const deed = wagons ? `expédié ${wagons === 1 ? "un chariot" : `${wagons}\u00a0chariots`}` : card && `joué ${card}`;
    return `À la manche\u00a0${round}, ${name} a ${deed && `${deed} et `}marqué ${points}.`;
  },
};
