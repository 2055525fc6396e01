import { useWords } from "../../kit/i18n";
import { fr } from "./site.fr";

const elsewhere =
  "With no server, a game stays in the browser or the app where it was played, so its link works only there. To bring it here, open “Your games” there and save to a file, then load that file here.";

export const en = {
  starting: "Getting the games ready…",
  storing: "Storing the games on this device…",
  ready: "Ready to play with no network.",
  impossible: "You can play, but not offline: this browser allows that only on an https address.",
  refused: "You can play, but this browser would not store the games for offline use. The device may be full.",
  unreachable: "Not ready to play offline: some files are missing. They will be stored as soon as there is a network.",
  altered:
    "You can play, but not offline: the site’s host has changed or lost some of its files. If this lasts, whoever publishes the site must copy it there again.",
  broken: "The games could not start. Check the network, then reload.",
  update: "A new version is waiting.",
  updateNow: "Update now",
  notKept: "This browser may erase your games to make room.",
  install: "Adding Tablée to the home screen makes that less likely.",
  installEmpty:
    "Adding Tablée to the home screen makes that less likely, but the app starts empty: save your games first, then load the file in the app.",
  saveGames: "Save my games to a file",
  movingIn: {
    title: "Did you play in the browser before?",
    hint: "Your games and progress are still there: this app has a storage of its own. Open Tablée in the browser and choose “Save my games to a file”, then load that file below.",
    done: "Hide this",
  },
  elsewhere: { title: "This game is not on this device", hint: elsewhere },
  /** In the place of those that speak of a server. */
  errors: {
    crashed: "The page met an error. Your game is safe on this device.",
    older_tab: "An older version of Tablée is open in another tab. Close that tab, then try again.",
    internal: "The game met an error. Try again.",
    no_pack: "This device does not have that pack. Open its file here.",
    no_room: "This room is not on this device. With no server, a room stays in the browser where it was opened.",
    no_table: `This game is not on this device. ${elsewhere}`,
    storage_failed:
      "The browser could not read or save the game. If this device is full, free some space. Then try again.",
  },
  /** The same, in a room that another device hosts. */
  asGuest: {
    crashed: "The page met an error. Your game is safe on the host’s device.",
    internal: "The game met an error on the host’s device. Try again.",
    python_failed: "The games could not start. Reload this page, and ask the host to do the same.",
    storage_failed: "The host’s device could not save the game. It may be full.",
    unreachable: "The host’s device does not answer. Try again once the room is open on it.",
  },
  friends: "Friends can play on their own phones, from anywhere.",
};

export const useSiteWords = () => useWords({ en, fr });
