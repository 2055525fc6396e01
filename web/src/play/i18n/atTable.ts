// What a table's page says of its room. The rest loads with the room's own pages.
import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./atTable.fr";

const { list } = english;

export const en = {
  requests: {
    title: "New devices",
    asks: (name: string) => `A device asks to play as ${name}`,
    checkFirst: (name: string) => `Type its code only if it really is ${name} who shows it to you.`,
    ifYours: "If it is yours, show its code to a host. If not, turn it away.",
    code: "Code on that device",
    letIn: "Let in",
    turnAway: "Turn away",
    wasLetIn: (name: string) => `Another device now plays as ${name}`,
    ifNotYours: (date: string) =>
      `It was let in on ${date}. If that was not you, say so: only this device will be kept.`,
    wasMe: "That was me",
    wasNotMe: "That was not me",
  },
  goOn: {
    hint: "Everyone goes on in a room, where this game counts in the standings.",
    in: (room: string) => `Go on in ${room}`,
    inNew: "In a new room",
  },
  races: {
    pause: "Pause every race",
    resume: "Resume every race",
    paused: "Every race is paused. A card that has begun is played out first.",
  },
  cancelGame: {
    offer: "Cancel this game",
    title: "Cancel this game?",
    hint: (names: string[]) =>
      `It stops at once for ${list(names)}, and counts for nothing. It cannot be taken up again.`,
    yes: "Cancel the game",
    no: "Let them play",
  },
  cancelled: {
    game: "A host cancelled the game. It counts for nothing.",
    rematch: "This rematch will not be played: its players went on in a room.",
  },
  roomName: "Name of the room",
  open: "Open the room",
  cancel: "Cancel",
};

export const useAtTableWords = () => useWords({ en, fr });
