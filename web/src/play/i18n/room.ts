import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { fr } from "./room.fr";

const { list, many } = english;

export const en = {
  newRoom: "New room",
  pitchHere: "Up to four people share this device. The room keeps the standings, from one evening to the next.",
  pitch:
    "Everyone joins once, with one link. You choose the games, each phone goes to its table by itself, and the room keeps the standings from week to week.",
  roomName: "Name of the room",
  open: "Open the room",
  cancel: "Cancel",
  forget: "Forget it on this device",

  join: "Join the room",
  beenBefore: "Already a member? Open your personal link, or ask the host for a new one, and keep your standings.",
  shownOut: "This device is no longer in the room: you were removed, or given a new personal link.",
  asTelevision: "Use this screen as a television",
  notTelevision: "Leave the television view",
  invite: "Invite",
  joinUs: "Scan to join",
  roomLink: "Link to this room",

  nextGame: "Next game",
  chooseGame: "Choose the next game",
  isChoosing: (name: string) => `${name} chooses the next game. This screen will go to your table by itself.`,
  hostAway: "The host is not here. Anyone can choose the games until they are back.",
  standIn: "I’ll choose the games",
  inherit: "Become the host, who has been away for a month",
  sitOut: (name?: string) => (name ? `${name} sits the next one out` : "Sit the next one out"),
  dealIn: (name?: string) => (name ? `Deal ${name} in after all` : "Deal me in after all"),
  table: (number: number) => `Table ${number}`,
  players: (count: number) => many(count, "player"),
  newTable: "New table",
  watches: "Watches",
  rearrange: "Rearrange, or add bots",
  addBot: (table?: number) => (table ? `Add a bot to table ${table}` : "Add a bot"),
  notDealt: (names: string[]) => `Still playing, or sitting out: ${list(names)}.`,
  nobodyReady: "Nobody is free to play yet.",
  backToSeat: "Back to your seat",
  watch: "Watch",

  here: (count: number) => `Here now (${count})`,
  away: "Not here",
  sitsOut: "sits out",
  addHere: "Add someone on this device",
  addHint: "For a child with no phone, say. You will share a table and this screen, and each have your own standings.",
  add: "Add",
  personalLink: "Personal link",
  personalHint: (name: string) =>
    `Any device that opens this plays as ${name}. Keep it somewhere private, in case this one is lost.`,
  playAs: (name: string) => `Play as ${name} on this device?`,
  yesHere: "Yes, on this device",
  steps: {
    rename: { title: "Change the name" },
    link: { title: "Personal link, for another device" },
    drop: {
      title: "Take off this device",
      hint: (name: string) => `${name} stays in the room, and needs a personal link to play from any device.`,
    },
    leave: {
      title: "Leave the room",
      hint: (name: string) =>
        `The name ${name} is erased from the room, its standings and its past games. A game under way is resigned. This cannot be undone.`,
    },
    reissue: {
      title: "Give a new personal link",
      hint: (name: string) =>
        `For a lost phone. The devices and the old link of ${name} stop working, and the standings are kept.`,
    },
    handOver: {
      title: "Make them the host",
      hint: (name: string) => `${name} will choose the games and look after the room in your place.`,
    },
    remove: {
      title: "Remove from the room",
      hint: (name: string) =>
        `${name} is erased from the room, its standings and its past games. To keep them from joining again, change the room’s link too.`,
    },
  },
  tapYourName: "Tap your name to change it, to add a device or to leave.",
  tapAnyName: "Tap a name to give a personal link, hand over or remove someone.",
  televisionHint: "For a television, open the room’s link or type its code there, then choose the television view.",
  menu: {
    menu: { title: "Room and settings" },
    retitle: { title: "Rename the room" },
    relink: {
      title: "Change the room’s link",
      hint: "The old link, QR code and code stop working, on a television too. Members stay in, and get the new ones.",
    },
    delete: {
      title: "Delete the room",
      hint: "Its members, standings and games are deleted for everyone, those under way too. This cannot be undone.",
    },
  },

  standings: "Standings",
  noResults: "They start with the first result.",
  notPlayed: "No game of this kind yet.",
  thisEvening: "This evening",
  lastEvening: "Last evening",
  allTime: "All time",
  columns: { name: "Name", played: "Played", wins: "Wins", rating: "Rating" },
  chart: (games: number) => `Chart of the ratings over ${many(games, "game")}`,
  gamesLater: (games: number) => `${many(games, "game")} later`,
  pastGames: "Past games",
  won: "won",
  replay: "Replay",
  earlier: "Earlier games",
  howTitle: "How it counts, and exports",
  how: {
    rating:
      "Each game has its own rating, which starts at 1000. It rises when you finish ahead of people, and more if they are rated higher (OpenSkill).",
    order: "An evening is ranked by wins, and all time by rating. An evening ends after six hours with no result.",
    shared: "A shared win is a whole win for each winner, and a draw between them.",
    bots: "Bots have no rating and move nobody’s. A game with bots counts as played, and as a win only if you beat them too.",
    resigned: "Whoever resigns comes last. If a bot minds your seat, its result is yours.",
    handicaps: "Head starts and handicaps change nothing here: a win is a win.",
  },
  exports: {
    standings: { label: "Standings (CSV)", file: "standings.csv" },
    games: { label: "All games (CSV)", file: "games.csv" },
  },
};

export const useRoomWords = () => useWords({ en, fr });
