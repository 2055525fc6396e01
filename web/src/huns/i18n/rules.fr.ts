import type { en } from "./rules";

export const fr: typeof en = {
  contents: "Sur cette page",
  intro: {
    pitch:
      "De deux à quatre clans parcourent la steppe, et vous menez l’un d’eux. À chaque tour, vous choisissez un dé, puis vous pillez des richesses pour charger vos chariots ou vous piochez une carte pour votre camp. Les chariots pleins rapportent l’essentiel des points de victoire (PV), et le meilleur score l’emporte.",

    ours: "Les encadrés comme celui-ci sont nos propres choix, là où la règle publiée ne dit rien. Tout le reste est le jeu publié, raconté avec nos mots.",
  },
  setup: {
    title: "Mise en place",
    text: "La table s’en charge pour vous.",
    steps: [
      "Il y a cinq couleurs. Chacune a son dé, son tas de richesses dans la réserve et son paquet de cartes mélangé.",
      "Les 32 chariots, mélangés, forment une pile. Chaque joueur en reçoit deux, et quatre autres sont exposés face visible. Un chariot exposé que l’on prend est aussitôt remplacé.",
      "Comme ils jouent plus tard, le troisième joueur commence avec une richesse, et le quatrième avec deux de couleurs différentes. Ils choisissent les couleurs.",
    ],
    players: "Joueurs",
    cubes: "Richesses par couleur",
    cards: "Cartes par paquet",
    marks: "Les cartes marquées 3+ demandent au moins trois joueurs ; celles marquées 4 en demandent quatre.",
    ruling:
      "Ces richesses de départ se placent avant le premier lancer de dés, comme si elles venaient d’être pillées. Le premier joueur est tiré au sort, et le suivant ouvre la revanche.",
  },
  round: {
    title: "Une manche",
    roll: "On lance les cinq dés. Chacun donne 1, 2 ou 3, à chances égales.",
    turns:
      "Chacun à son tour prend un dé, jusqu’à ce qu’il n’en reste plus. Une manche compte donc toujours cinq tours, et certains jouent plus souvent que d’autres. La manche suivante commence par le joueur suivant.",
    order: "Avec Ana, Ben et Cléo : Ana, Ben, Cléo, Ana, Ben. Manche suivante : Ben, Cléo, Ana, Ben, Cléo.",
    choice: "Votre dé sert à une seule chose : piller ou piocher. Sa couleur dit quoi, sa valeur dit combien.",
    figure: "Prenez le 3 rouge : pillez trois richesses rouges, ou regardez trois cartes rouges et jouez-en une.",
  },
  plunder: {
    title: "Piller",
    take: "Prenez dans la réserve autant de richesses que la valeur du dé, dans sa couleur. Toute la poignée va ensuite :",
    ways: [
      "soit sur vos chariots, dans les cases libres de cette couleur, répartie comme vous voulez ;",
      "soit sur un seul de vos mercenaires ou fléaux qui a encore des cases libres.",
    ],
    rest: "On ne mélange pas les deux. Les richesses qui ne trouvent pas de place retournent à la réserve.",
    rulings: [
      "Une fois choisis les chariots ou une carte, vous devez y poser tout ce qui y tient. Seule exception : après avoir expédié un chariot, vous pouvez rendre le reste.",
      "Vous pouvez choisir vos chariots même si rien n’y tient. Le dé est alors simplement perdu.",
      "Les richesses posées sur une carte n’en bougent plus, même quand elle est remplie.",
    ],
  },
  wagons: {
    title: "Expédier un chariot",
    full: "Dès que sa dernière case est remplie, un chariot est expédié. Ses richesses rejoignent votre butin, qui compte quatre zones, et vous mettez le chariot de côté : il rapportera des PV, et son symbole peut-être aussi.",
    next: "Remplacez-le par un chariot exposé, ou tentez votre chance avec le dessus de la pile. S’il vous reste des richesses en main, le nouveau chariot peut les recevoir.",
    figure: "Il ne manque qu’une richesse rouge à ce chariot.",
    ruling:
      "Chaque zone du butin correspond à l’un des quatre symboles : cheval, arc, yourte et soleil. Un chariot se décharge dans la zone de son symbole.",
  },
  draw: {
    title: "Piocher une carte",
    text: "Regardez en secret les premières cartes du paquet de la couleur du dé, autant que sa valeur. Vous devez en jouer une, face visible. Glissez les autres sous le paquet sans les montrer.",
    ruling: "Les cartes remises sous le paquet gardent l’ordre dans lequel vous les avez piochées.",
    decks: {
      blue: { name: "Équipement", colour: "bleu", text: "Il vous aide dès maintenant et jusqu’à la fin de la partie." },
      red: {
        name: "Razzia",
        colour: "rouge",
        text: "Un coup de pouce qui ne sert qu’une fois. Activez-la ce tour-ci ou gardez-la pour plus tard, mais jamais plus d’une par tour.",
      },
      green: {
        name: "Mercenaire",
        colour: "vert",
        text: "Il faut d’abord le payer. Remplissez ses cases avec des richesses de n’importe quelle couleur, en plusieurs fois si vous voulez ; il travaille ensuite pour vous.",
      },
      black: {
        name: "Fléau",
        colour: "noir",
        text: "Donnez-le à l’adversaire de votre choix, qui décide sur-le-champ. L’accepter, et le subir jusqu’à en avoir rempli les cases ? Ou fuir : la carte, retournée, reste sans effet, mais coûte des PV à la fin. On ne peut pas fuir plus tard.",
      },
      yellow: {
        name: "Trésor",
        colour: "jaune",
        text: "Un objectif. Il rapporte des PV s’il est atteint à la fin de la partie.",
      },
    },
    raidRuling:
      "Une razzia s’active pendant votre propre tour : avant de prendre votre dé, ou une fois votre pillage ou votre pioche entièrement terminés.",
  },
  end: {
    title: "Fin de partie et décompte",
    when: "Après chaque manche, regardez la réserve et les paquets. S’il manque une couleur de richesses ou qu’un paquet est vide, la partie s’arrête. Une manche commencée se joue toujours jusqu’au bout.",
    what: "Ce qui compte",
    players: (count) => `${count} joueurs`,
    lines: {
      wagon: "Par chariot expédié",
      treasure: "Par trésor dont l’objectif est atteint",
      raid: "Par razzia, utilisée ou non",
      filled: "Par mercenaire rempli",
      unfilled: "Par mercenaire non rempli",
      fled: "Par fléau fui",
    },
    symbols:
      "Reste le bonus de symboles. Parmi vos chariots expédiés, comptez ceux qui portent votre symbole le plus fréquent, puis comptez vos symboles différents. Marquez le plus grand des deux nombres, pas les deux.",
    winner: "Le plus haut total gagne.",
  },
  example: {
    title: "Un exemple à trois joueurs",
    lines: {
      raid: "2 razzias",
      filled: "1 mercenaire rempli",
      unfilled: "1 mercenaire non rempli",
      treasure: "1 trésor à l’objectif atteint",
      fled: "1 fléau fui",
      wagon: "4 chariots : arc, arc, cheval, soleil",
      symbols: "Bonus : 3 symboles différents valent mieux que 2 arcs",
    },
    total: "Total",
  },
  corners: {
    title: "Cas rares",
    rulings: [
      "Les joueurs à égalité en tête gagnent ensemble.",
      "S’il n’y a plus assez de richesses ou de cartes, prenez ce qui reste. On ne pioche pas dans un paquet vide, mais on peut toujours piller, même pour rien : vous n’êtes jamais bloqué.",
      "Quand la pile est épuisée, les chariots exposés ne sont plus remplacés. Quand il n’en reste plus du tout, on continue avec moins de chariots.",
      "Aucune partie ne dépasse la 50ᵉ manche, même si tout le monde gaspille ses dés.",
    ],
  },
  effects: {
    title: "Lire les cartes",
    pack: "Les 60 cartes et les 32 chariots d’ici sont notre création, pas ceux de la boîte. Voici le sens de leurs mots :",
    words: [
      {
        word: "Gagner",
        text: "Prenez des richesses d’une couleur dans la réserve et placez-les comme après un pillage. Ce n’est pas un pillage : les cartes qui parlent de piller n’y réagissent pas. Si la couleur est au choix, c’est le propriétaire de la carte qui décide.",
      },
      {
        word: "Voler",
        text: "Comme gagner, mais les richesses viennent des chariots d’un adversaire, en commençant par le plus chargé (le premier, en cas d’égalité).",
      },
      { word: "Perdre", text: "Choisissez une richesse sur vos chariots et remettez-la dans la réserve." },
      {
        word: "Payer",
        text: "Comme perdre, mais il faut avoir toutes les richesses, sinon vous n’obtenez rien en échange.",
      },
      {
        word: "Une fois par manche",
        text: "Vous décidez d’utiliser la carte ou non, avant de prendre votre dé ou une fois votre action terminée. Cela ne compte pas comme votre razzia du tour.",
      },
      {
        word: "Quand…",
        text: "La carte modifie l’action elle-même. S’il y en a plusieurs, ajoutez tous les bonus, retirez ensuite les malus, et appliquez les limites en dernier.",
      },
      {
        word: "Après…",
        text: "La carte attend que l’action soit terminée. Si plusieurs attendent, on commence par le joueur dont c’est le tour, puis on fait le tour de la table, chacun allant de sa plus ancienne carte à sa plus récente. Vous faites les choix de vos cartes, même pendant le tour d’un autre.",
      },
      {
        word: "Désactivé",
        text: "La carte est sans effet tant que le fléau agit. Seul un fléau peut désactiver une carte, et jamais un autre fléau. Un mercenaire désactivé garde son PV.",
      },
    ],
    rulings: [
      "Aucune carte ne se déclenche deux fois dans le même tour, ni par l’action qui vient de la mettre en jeu ou de la remplir.",
      "Si un effet n’a rien sur quoi agir, la partie continue sans vous poser de question. Une couleur dont il n’y a rien à prendre n’est pas proposée.",
      "Un malus ne fait jamais descendre un dé, ni le nombre de cartes regardées, sous 1. Un pillage, lui, peut tomber à 0.",
      "Une carte « Après… » doit être active quand elle se déclenche et quand elle agit. Ses conditions sont vérifiées au moment où elle agit.",
      "Une richesse qu’une carte autorise sur une case d’une autre couleur se décale quand arrive une richesse de la couleur de cette case.",
      "Si la carte qui vous donnait un chariot de plus perd son effet, vous gardez ce chariot, mais vous n’en remplacez aucun tant qu’il vous en reste deux autres.",
      "Les dés sont en ligne : bleu, rouge, vert, noir, jaune. Le bleu et le jaune n’ont qu’un voisin. Quand un dé pille une autre couleur, les cartes lisent toujours la couleur du dé.",
      "Seul un dé encore sur la table peut être relancé ou tourné.",
      "Une carte qui fait regarder un paquet ne prend aucun dé : les cartes qui parlent de piocher n’y réagissent pas.",
      "Un chariot échangé prend la place de l’autre parmi les chariots exposés. Les richesses sans case retournent à la réserve, et un chariot qui se trouve plein est expédié.",
      "Un chariot parti en avance rapporte tous ses PV, mais doit porter une richesse. Quand une carte se met à demander moins à vos chariots ou à vos cartes, ceux qui en ont déjà assez partent ou sont remplis aussitôt.",
      "Un fléau passé à un adversaire garde ses richesses, et sa nouvelle victime peut l’accepter ou le fuir. Un fléau levé sans richesses ne compte pas comme rempli.",
      "Une carte défaussée reste face cachée dans votre camp, sans effet ni PV.",
      "Avec une carte qui permet de partager une poignée, vous pouvez charger vos chariots avant ou après avoir choisi une carte.",
      "« Le plus » demande d’en avoir au moins 1, et l’égalité suffit. Pour « le moins », zéro convient.",
    ],
  },
  credit:
    "Huns est un jeu de Fneup, édité par La Boîte de Jeu en 2018. Ceci en est une adaptation non officielle, avec ses propres textes, cartes et dessins. Si le jeu vous plaît, cherchez la boîte !",
};
