import { useWords } from "../../kit/i18n";
import { fr } from "./words.fr";

export const en = {
  alerts: "Alerts",
  turnOn: "Turn alerts on",
  turnOff: "Turn alerts off",
  notNow: "Not now",
  what: {
    tables: "This device can tell you when it is your turn, even with the page closed.",
    rooms: "This device can tell you of your turns and new games in this room, even with the page closed.",
  },
  isOn: {
    tables: "Alerts are on for this table and its rematches.",
    rooms: "Alerts are on for all your games in this room.",
  },
  cannot: {
    noServer: "There are no turn alerts here: they need a server, and this room is kept on a player’s device.",
    plainHttp: "There are no turn alerts here: browsers allow them only at an address that starts with https.",
    notInstalled: "For turn alerts on an iPhone or iPad, install Tablée first: tap Share, then Add to Home Screen.",
    noPush: "This browser cannot receive turn alerts. Try another one, outside a private window or a chat app.",
    denied: "Notifications are blocked for this site. For turn alerts, allow them in the browser’s settings.",
  },
  bringSeat: {
    tables:
      "The app will not know you yet. Copy the link under “Change device” in this table’s menu, and paste it in the app’s code box.",
    rooms:
      "The app will not know you yet. Tap your name in the room, copy your personal link, and paste it in the app’s code box.",
  },
  nudge: (name: string) => `Nudge ${name}`,
  nudgeHint: "This sends them an alert, once a turn.",
  nudged: {
    sent: (name: string) => `An alert is on its way to ${name}.`,
    already: (name: string) => `${name} has already been nudged this turn.`,
    looking: (name: string) => `${name} is looking at the table now, so nothing was sent.`,
    no_alerts: (name: string) => `${name} has not turned alerts on, so nothing was sent. Reach them another way.`,
  },
};

export const useAlertWords = () => useWords({ en, fr });
