import type { en } from "./site";

const elsewhere =
  "Sans serveur, une partie reste dans le navigateur ou l’application où elle a été jouée\u00a0: son lien ne marche que là. Pour l’apporter ici, ouvrez-y «\u00a0Vos parties\u00a0», enregistrez un fichier, puis chargez-le ici.";

export const fr: typeof en = {
  starting: "Préparation des jeux…",
  storing: "Enregistrement des jeux sur cet appareil…",
  ready: "Prêt à jouer sans réseau.",
  impossible: "Vous pouvez jouer, mais pas hors ligne : ce navigateur ne le permet que sur une adresse https.",
  refused:
    "Vous pouvez jouer, mais ce navigateur refuse de garder les jeux hors ligne. L’appareil est peut-être plein.",
  unreachable:
    "Pas prêt à jouer hors ligne\u00a0: il manque des fichiers. Ils seront enregistrés dès le retour du réseau.",
  altered:
    "Vous pouvez jouer, mais pas hors ligne\u00a0: l’hébergeur du site a modifié ou perdu des fichiers. Si cela dure, la personne qui publie le site doit l’y copier de nouveau.",
  broken: "Les jeux n’ont pas pu démarrer. Vérifiez le réseau, puis rechargez la page.",
  update: "Une nouvelle version attend.",
  updateNow: "Mettre à jour",
  notKept: "Ce navigateur peut effacer vos parties pour faire de la place.",
  install: "Ajouter Tablée à l’écran d’accueil limite ce risque.",
  installEmpty:
    "Ajouter Tablée à l’écran d’accueil limite ce risque, mais l’application démarre vide\u00a0: enregistrez d’abord vos parties, puis chargez le fichier dans l’application.",
  saveGames: "Enregistrer mes parties",
  movingIn: {
    title: "Vous jouiez déjà dans le navigateur\u00a0?",
    hint: "Vos parties et votre progression y sont toujours\u00a0: cette application a sa propre mémoire. Ouvrez Tablée dans le navigateur, choisissez «\u00a0Enregistrer mes parties\u00a0», puis chargez le fichier ci-dessous.",
    done: "Masquer",
  },
  elsewhere: { title: "Cette partie n’est pas sur cet appareil", hint: elsewhere },
  errors: {
    crashed: "La page a rencontré une erreur. Votre partie est à l’abri sur cet appareil.",
    older_tab: "Une ancienne version de Tablée est ouverte dans un autre onglet. Fermez-le, puis réessayez.",
    internal: "Le jeu a rencontré une erreur. Réessayez.",
    no_pack: "Ce paquet n’est pas sur cet appareil. Ouvrez son fichier ici.",
    no_room: "Ce salon n’est pas sur cet appareil. Sans serveur, un salon reste dans le navigateur où il a été ouvert.",
    no_table: `Cette partie n’est pas sur cet appareil. ${elsewhere}`,
    storage_failed:
      "Le navigateur n’a pas pu lire ou enregistrer la partie. Si l’appareil est plein, libérez de la place, puis réessayez.",
  },
  asGuest: {
    crashed: "La page a rencontré une erreur. Votre partie est à l’abri sur l’appareil de l’hôte.",
    internal: "Le jeu a rencontré une erreur sur l’appareil de l’hôte. Réessayez.",
    python_failed: "Les jeux n’ont pas pu démarrer. Rechargez cette page, et demandez à l’hôte d’en faire autant.",
    storage_failed: "L’appareil de l’hôte n’a pas pu enregistrer la partie. Il est peut-être plein.",
    unreachable: "L’appareil de l’hôte ne répond pas. Réessayez quand le salon y sera ouvert.",
  },
  friends: "Vos amis peuvent jouer sur leur téléphone, où qu’ils soient.",
};
