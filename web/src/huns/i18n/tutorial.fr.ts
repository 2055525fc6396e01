import type { en } from "./tutorial";

export const fr: typeof en = {
  title: "Apprendre Huns",
  welcome:
    "Menez un clan à travers la steppe\u00a0: pillez des richesses, remplissez des chariots, jouez des cartes. Le meilleur score l’emporte.",
  rival: "Bleda",
  promise: "Cette partie guidée contre Bleda dure environ cinq minutes. Suivez la flèche.",
  start: "Commencer",
  resume: "Reprendre",
  restart: "Recommencer",
  back: "Revenir d’une étape",
  progress: (step, steps) => `Étape ${step} sur ${steps}`,
  notNow: "Permis en vraie partie. Ici, suivez la flèche.",
  lessons: {
    plunder: [
      "À chaque tour, prenez un dé. Sa couleur dit ce que vous obtenez, sa valeur combien. *Touchez le 3 jaune.*",
      "Un dé sert à piocher des cartes ou à piller des cubes, les richesses. Votre chariot veut du jaune\u00a0: *touchez Piller.*",
    ],
    loaded: ["Vos richesses sont sur les cases jaunes du chariot. Il en manque deux vertes. *Finissez le tour.*"],
    equipment: [
      "Bleda a pris le dé rouge. Le 1 vert ne suffit pas, cherchez de l’aide\u00a0: *touchez le 2 bleu.*",
      "À chaque couleur sa pioche. En bleu, les équipements, utiles toute la partie. *Touchez Piocher.*",
    ],
    keep: ["Un 2 montre deux cartes, vous en jouez une. *Prenez la Faucille.*"],
    equipped: ["La Faucille rejoint votre camp, où chaque carte s’ouvre d’un toucher. *Finissez le tour.*"],
    flee: [
      "Bleda vous inflige un fléau\u00a0! Subissez-le jusqu’à remplir ses cases, ou fuyez et perdez 2\u00a0points (PV). *Fuyez.*",
    ],
    bonus: [
      "Il reste un dé. *Touchez le 1 vert.*",
      "Avec la Faucille, ce 1 rapporte deux richesses. *Touchez Piller.*",
    ],
    load: ["Vos deux chariots prennent du vert\u00a0: vous pouvez répartir. *Mettez-en 1 seule sur le chariot arc.*"],
    dispatch: ["Toucher un chariot y charge tout ce qui y tient. Plein, il est expédié. *Touchez le chariot arc.*"],
    wagon: ["Expédié\u00a0! Il vaut 2\u00a0PV, et 1 pour son symbole. *Prenez un nouveau chariot\u00a0: l’arc.*"],
    round: ["Ses richesses sont dans votre butin. Plus de dés\u00a0: une nouvelle manche suit. *Finissez le tour.*"],
    mercenary: [
      "Les cartes vertes sont des mercenaires. *Touchez le 1 vert.*",
      "Avec un 1, vous jouez la carte du dessus. *Touchez Piocher.*",
    ],
    unpaid: ["Tant qu’il lui reste une case vide, le Forgeron ne fait rien et coûte 1\u00a0PV. *Finissez le tour.*"],
    pay: [
      "Un mercenaire se paie en richesses de toute couleur. *Touchez le 3 jaune.*",
      "Avec la Faucille, cela fait quatre\u00a0: assez pour le Forgeron. *Touchez Piller.*",
    ],
    fill: ["Les richesses vont sur les chariots ou sur une carte, jamais les deux. *Payez le Forgeron.*"],
    paid: ["Payé, le Forgeron vaut 1\u00a0PV et rapporte une richesse quand vous piochez. *Finissez le tour.*"],
    treasure: [
      "Les cartes jaunes sont des trésors. *Touchez le 1 jaune.*",
      "Un trésor est un objectif, qui vaut 2\u00a0PV. *Touchez Piocher.*",
    ],
    goal: [
      "Le Forgeron a chargé une richesse. La Coupe d’or en veut 5 jaunes dans votre butin final\u00a0; vous en avez 3. *Finissez le tour.*",
    ],
    raid: [
      "Les cartes rouges sont des razzias. *Touchez le 1 rouge.*",
      "Une razzia vaut 1\u00a0PV et sert une seule fois. *Touchez Piocher.*",
    ],
    activate: ["Une razzia sert maintenant ou plus tard. Celle-ci remplit votre chariot\u00a0: *activez-la.*"],
    symbols: [
      "Deux arcs expédiés\u00a0! Les symboles valent un bonus\u00a0: visez tous pareils ou tous différents. *Prenez un troisième arc.*",
    ],
    met: ["Avec 7 richesses jaunes dans votre butin, la Coupe d’or est validée. *Finissez le tour.*"],
    curse: [
      "Les cartes noires sont des fléaux. Vengez-vous\u00a0: *touchez le 1 noir.*",
      "Un fléau frappe un adversaire. *Touchez Piocher.*",
    ],
    ending: [
      "Bleda accepte le dernier fléau. Quand une pioche ou une couleur de richesses s’épuise, c’est la dernière manche. *Finissez le tour.*",
    ],
  },
  scoring:
    "Chaque chariot ou trésor rapporte autant de PV qu’il y a de joueurs, et chaque fléau fui en coûte autant. Le bonus compte les symboles identiques ou les différents, au plus avantageux. Dans une vraie partie, Annuler reprend un coup tant qu’il n’a rien révélé.",
  play: "Jouer contre un robot",
};
