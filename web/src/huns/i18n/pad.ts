import { useWords } from "../../kit/i18n";
import { fr } from "./pad.fr";

export const en = {
  pad: "Huns score pad",
  playerCount: "Number of players",
  players: (count: number) => `${count} players`,
  nameOf: (number: number) => `Name of player ${number}`,
  blank: "Count what each player has.",
  counted: "Everyone is counted: who wins?",
  notACount: (most: number) => `Type a whole number from 0 to ${most}.`,
  each: (points: string) => `${points} each`,
  more: (label: string) => `${label}: one more`,
  fewer: (label: string) => `${label}: one fewer`,
  symbols: { horse: "Horse", bow: "Bow", yurt: "Yurt", sun: "Sun" },
  clear: "Clear the counts",
  restore: "Bring the counts back",

  countIn: (room: string) => `Count it in ${room}`,
  whoPlays: (room: string) => `Who plays, in ${room}?`,
  player: (number: number) => `Player ${number}`,
  choose: "Choose…",
  notPicked: "Choose a member for each player.",
  addMember: "Add someone with no device",
  add: "Add",
  addHint: "They become a member of the room, with their own standings.",
  onlyDealer: "Only a host, or whoever chooses the games, can count a game in this room. Your sheet is kept.",
  noRoom: "This room cannot be opened. Your sheet is kept.",
  reaching: "Opening the room…",
  entered: (room: string) => `This game counts in ${room}.`,
  voided: "A host has taken this game out of the standings.",
  toRoom: "Back to the room",
  correct: "Take it back and correct it",
};

export const usePadWords = () => useWords({ en, fr });
