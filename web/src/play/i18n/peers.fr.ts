import type { en } from "./peers";

const whose = (host: string) => (host ? `téléphone de ${host}` : "téléphone de l’hôte");

export const fr: typeof en = {
  relays:
    "Pour se trouver, les téléphones laissent un mot chiffré sur un relais, un serveur qui ne voit jamais la partie.",
  reaching: (host) => `Recherche du ${whose(host)}…`,
  waiting: (host) => `On attend le ${whose(host)}. Le jeu reprend dès que le salon y est ouvert.`,
  moveKept: "Votre coup partira alors.",
  stillTrying: "Cette page continue d’essayer.",
  forget: "Oublier ce salon",
  update: "Mettre à jour",
  trouble: {
    unfit: () => ({
      title: "Ce navigateur ne peut pas entrer",
      hint: "Il ne sait pas se connecter à un autre téléphone. Ouvrez le lien dans Chrome, Firefox ou Safari, sur une adresse https, hors de toute messagerie.",
    }),
    relay: () => ({
      title: "Aucun relais ne répond",
      hint: "Vérifiez que cet appareil est en ligne. Le réseau d’une école ou d’un bureau peut bloquer les relais\u00a0: essayez les données mobiles.",
    }),
    host: (host) => ({
      title: `On attend le ${whose(host)}`,
      hint: "Le salon vit sur ce téléphone, qui ne répond pas. Demandez qu’on y ouvre le salon dans Tablée, et qu’on le garde à l’écran.",
    }),
    path: (host) => ({
      title: "Pas de chemin direct entre les deux réseaux",
      hint: `Le ${whose(host)} est bien là, mais la connexion ne passe pas. L’un de vous peut passer du Wi-Fi aux données mobiles, ou l’inverse, ou couper son VPN. La personne qui publie ce site peut aussi lui donner un serveur TURN.`,
    }),
    impostor: () => ({
      title: "L’appareil qui répond n’est pas celui de l’hôte",
      hint: "Il n’a pas pu prouver qu’il tient ce salon\u00a0: rien ne lui a été envoyé. Demandez à l’hôte d’ouvrir le salon dans Tablée.",
    }),
    outdated: () => ({
      title: "Cet appareil doit se mettre à jour",
      hint: "Sa version de Tablée est plus ancienne que celle du site. La mise à jour prend un instant, et rien n’est perdu.",
    }),
    hostOutdated: (host) => ({
      title: "L’hôte doit se mettre à jour",
      hint: `Le ${whose(host)} a une ancienne version de Tablée. Il affiche un bouton de mise à jour. Vous entrerez juste après.`,
    }),
  },
  scan: "À scanner avec un téléphone, ou envoyez le lien. Il marche aussi à distance, et encore la semaine prochaine.",
  stayHere: "Le salon vit sur cet appareil. Après avoir envoyé le lien, revenez ici et gardez la page à l’écran.",
  who: {
    title: "Qui voit quoi\u00a0?",
    addresses:
      "L’appareil de l’hôte et celui de chaque invité voient l’adresse réseau l’un de l’autre. Les relais la voient aussi.",
    decks:
      "L’appareil de l’hôte distribue les cartes\u00a0: il connaît donc l’ordre des pioches, même si aucune page ne le montre.",
  },
  unfit:
    "Les autres téléphones ne peuvent pas entrer\u00a0: ce navigateur ne sait pas s’y connecter, ou l’adresse du site n’est pas en https.",
  cutOff:
    "Aucun relais ne répond\u00a0: personne d’autre ne peut entrer. Vérifiez le réseau. Vous pouvez toujours jouer sur cet appareil.",
  notices: {
    isOutdated: {
      title: "Un invité a une version plus récente",
      hint: "Il pourra entrer quand cet appareil sera à jour. Cela prend un instant, et rien n’est perdu. Les autres devront peut-être se mettre à jour aussi.",
    },
    isReplaced: { title: "Ce salon est maintenant ouvert dans un autre onglet", hint: "Vos invités y sont passés." },
    isDoubled: {
      title: "Deux copies de ce salon sont ouvertes",
      hint: "Deux appareils l’hébergent, et les invités peuvent arriver sur l’un ou sur l’autre. Chacun garde ses résultats. Enregistrez le salon dans un fichier sur l’un, chargez ce fichier sur l’autre, puis fermez le premier.",
    },
  },
  hostHere: "L’héberger dans cet onglet",
};
