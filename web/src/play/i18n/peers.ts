import { useWords } from "../../kit/i18n";
import { fr } from "./peers.fr";

const whose = (host: string) => (host ? `${host}’s phone` : "the host’s phone");

export const en = {
  relays: "To find each other, phones leave an encrypted note on a relay, a server that never sees the game.",
  reaching: (host: string) => `Looking for ${whose(host)}…`,
  waiting: (host: string) => `Waiting for ${whose(host)}. Play goes on as soon as the room is open on it.`,
  moveKept: "Your move will be sent then.",
  stillTrying: "This page keeps trying.",
  forget: "Forget this room",
  update: "Update now",
  trouble: {
    unfit: () => ({
      title: "This browser cannot join",
      hint: "It cannot connect to another phone. Open the link in Chrome, Firefox or Safari, on an https address, and outside any chat app.",
    }),
    relay: () => ({
      title: "No relay can be reached",
      hint: "Check that this device is online. A school’s or an office’s network may block relays: try mobile data.",
    }),
    host: (host: string) => ({
      title: `Waiting for ${whose(host)}`,
      hint: "The room lives on that phone, and it does not answer. Ask its owner to open the room in Tablée, and to keep it on screen.",
    }),
    path: (host: string) => ({
      title: "The two networks allow no direct path",
      hint: `We found ${whose(host)}, but cannot connect to it. One of you could switch between Wi-Fi and mobile data, or turn off a VPN. Whoever publishes this site can also give it a TURN server.`,
    }),
    impostor: () => ({
      title: "The device that answered is not the host’s",
      hint: "It could not prove that it holds this room, so nothing was sent to it. Ask the host to open the room in Tablée.",
    }),
    outdated: () => ({
      title: "This device must update",
      hint: "It has an older version of Tablée than the one on the site. Updating takes a moment, and loses nothing.",
    }),
    hostOutdated: (host: string) => ({
      title: "The host must update",
      hint: `There is an older version of Tablée on ${whose(host)}. It now shows a button to update. You will then be let in.`,
    }),
  },
  scan: "Scan this with a phone’s camera, or send the link. It works from another town, and next week too.",
  stayHere: "The room lives on this device. After sending the link, come back here and keep the page on screen.",
  who: {
    title: "Who sees what?",
    addresses: "The host’s device and each guest’s see each other’s network address, and so do the relays.",
    decks: "The host’s device deals the cards, so it holds the order of the decks, although no page shows it.",
  },
  unfit: "Other phones cannot join: this browser cannot connect to them, or the site’s address is not https.",
  cutOff: "No relay can be reached, so nobody new can join. Check the network. You can still play on this device.",
  notices: {
    isOutdated: {
      title: "A guest has a newer version",
      hint: "They can join once this device has updated. That takes a moment and loses nothing. The others may then be asked to update too.",
    },
    isReplaced: { title: "This room is now open in another tab", hint: "Your guests have moved to that tab." },
    isDoubled: {
      title: "Two copies of this room are open",
      hint: "Two devices host it, so guests may end up on either. Each keeps its own results. Save the room to a file on one, load that file on the other, and close the first.",
    },
  },
  hostHere: "Host it in this tab",
};

export const usePeerWords = () => useWords({ en, fr });
