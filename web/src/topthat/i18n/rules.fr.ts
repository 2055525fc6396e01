import type { en } from "./rules";

export const fr: typeof en = {
  goal: {
    title: "Le but du jeu",
    text: "Tout le monde a les cinq mêmes objets. On retourne une carte, et chacun se dépêche de les empiler comme elle le demande. La première pile juste remporte la carte ; à 5 cartes, on gagne la partie.",
    many: "La boîte se joue de 2 à 4. Par une extension de notre cru, on peut ici jouer jusqu’à 12, chacun sur son appareil.",
    pieces: { hat: "chapeau", cup: "gobelet", tube: "cylindre", coin: "pièce", rabbit: "lapin" },
  },
  card: {
    title: "Lire une carte",
    visible: "En couleur : visible. De côté, on doit voir l’objet en entier.",
    hidden: "En gris : caché. L’objet est dans la pile, mais un autre le recouvre, en tout ou en partie.",
    full: "Avec des étoiles : plein. Il doit contenir au moins un objet.",
    empty: "Avec des étoiles : vide. Il ne doit contenir aucun objet.",
    editions: {
      full: "C’est la règle de l’édition française. Dans d’autres, les étoiles veulent dire « vide » : vous pouvez choisir ce sens pour une table ou pour les défis.",
      empty:
        "C’est la règle des éditions allemande et nord-américaine. Dans la française, les étoiles veulent dire « plein ».",
    },
    absent: "Absent de la carte : on le laisse de côté.",
    order: "La carte n’impose ni ordre ni sens : elle a donc souvent plusieurs solutions. En voici une :",
    ruling: "Les 55 cartes sont de notre cru. Un objet sans étoiles peut être plein ou vide.",
  },
  stacking: {
    title: "Comment les objets s’empilent",
    ruling:
      "Dans la boîte, ce sont les vrais objets qui en décident. Ici, chacun tombe tout droit jusqu’à toucher quelque chose.",
    into: "Un objet étroit tombe dans une ouverture.",
    over: "Un objet large, ouverture en bas, coiffe ce qui est dessous.",
    onTop: "Trop large pour le cylindre, la pièce reste dessus.",
    topples: "Rien ne tient sur le lapin seul. Une pile écroulée est fausse.",
  },
  call: {
    title: "Annoncer",
    text: "Dès que votre pile est prête, annoncez « Top That ! ». Si elle est juste, vous gagnez la carte. Sinon, la manche continue sans vous.",
    timing:
      "Chaque appareil chronomètre son joueur, de l’affichage de la carte à l’annonce. Le plus rapide gagne, même si sa connexion est plus lente.",
    unwon:
      "Si tout le monde s’est trompé ou si le temps est écoulé, une solution s’affiche et la carte retourne sous la pioche. La deuxième fois, elle quitte le jeu.",
  },
  end: {
    title: "Fin de la partie",
    text: "Le premier à gagner 5 cartes l’emporte. Avant de commencer, vous pouvez convenir d’un autre nombre, ou jouer toute la pioche : qui a le plus de cartes gagne.",
    ruling: "Si la pioche s’épuise avant, qui a le plus de cartes gagne. Les ex æquo se partagent la victoire.",
  },
  ways: {
    title: "D’autres façons de jouer",
    everyone:
      "Avec « Tout le monde finit », la manche dure jusqu’à ce que chacun ait une pile juste, ou que le temps soit écoulé. Après une erreur, on peut corriger sa pile et annoncer de nouveau, ou passer. Chaque pile juste marque 1 point, et la plus rapide 1 de plus. La partie s’arrête après la manche où quelqu’un atteint l’objectif, et qui a le plus de points gagne.",
    real: "Avec « Vrais objets », on empile les objets de la boîte et on buzze au lieu d’annoncer. Le premier buzz arrête le chrono, et les autres vérifient cette pile à l’œil. Si c’est oui, la carte est gagnée. Si c’est non, la manche continue sans ce joueur. Les solutions ne s’affichent qu’à la fin de la manche.",
    both: "Avec les deux, chaque buzz est vérifié à son tour, et après un non on peut corriger sa pile et buzzer de nouveau.",
    ready:
      "Vous pouvez convenir d’attendre que tout le monde soit prêt. Le résultat de chaque carte reste alors affiché, sans jamais attendre un robot ni un absent.",
  },
  fair: {
    title: "Une chance pour chacun",
    headStart:
      "Qui a de l’avance commence en premier. Les autres regardent un sablier : il cache leur carte, ou couvre leurs objets sur un écran partagé. L’attente compte dans leur temps.",
    handicap:
      "Avec le handicap automatique, qui gagne souvent attend un peu plus, même aux revanches. Chaque attente s’affiche près du score.",
  },
  controls: {
    title: "Commandes",
    text: "Touchez un objet, ou glissez-le sur la scène. Les flèches en rond retournent le chapeau et le gobelet, avant ou après la pose.",
    others:
      "La petite tour près d’un nom montre combien d’objets ce joueur a posés, jamais lesquels. Chacun peut demander une pause, avec les deux barres ou P : la manche commencée va d’abord à son terme.",
    shared:
      "On peut jouer de deux à quatre sur une tablette : posez-la à plat, et chaque côté a ses objets et la carte à l’endroit.",
    buzzers:
      "Avec de vrais objets, Espace sert de buzzer. Sur un clavier partagé, ce sont S, L, C et B. Après un résultat, N demande la carte suivante.",
    action: "Action",
    alone: "Touches",
    left: "À deux : gauche",
    right: "À deux : droite",
    place: "Poser un objet",
    flip: "Retourner le chapeau, le gobelet",
  },
};
