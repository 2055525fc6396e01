import type { en } from "./seats";

export const fr: typeof en = {
  linkHint:
    "Ouvrez ce lien sur votre autre appareil\u00a0: vous jouerez sur l’un ou sur l’autre. Il ne sert qu’une fois, et qui l’ouvre joue pour vous. Gardez-le privé.",
  claimHint: (name) => `Avec ce lien, ${name} joue aussi sur cet appareil. L’autre garde la place.`,
  claim: "Jouer ici aussi",
};
