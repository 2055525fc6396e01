import type { en } from "./pace";

export const fr: typeof en = {
  pace: "Rythme",
  paces: { live: "En direct\u00a0: on joue maintenant", slow: "Lent\u00a0: sur plusieurs jours" },
  slowHint: "Chacun joue quand il peut. Personne n’a besoin d’être là au début.",
  gameNumber: (deal) => `Partie\u00a0${deal}`,
  slowGames: "Parties lentes",
  defaults: "Répondre pour moi au tour des autres",
  defaultsHint:
    "Quand une carte vous pose une question pendant le tour d’un autre, un choix raisonnable est fait pour vous\u00a0: personne ne vous attend.",
};
