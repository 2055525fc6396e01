import { useWords } from "../../kit/i18n";
import { english } from "../../kit/i18n/grammar";
import { en as atTable } from "./atTable";
import { fr } from "./room.fr";

const { list, many, plural } = english;
const anyOf = (names: string[]) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names);

export const en = {
  ...atTable,
  newRoom: "New room",
  pitch:
    "Everyone joins once, with one link. You choose the games, each phone goes to its table by itself, and the room keeps the standings from week to week.",
  forget: "Forget it on this device",
  cutShort: "The link may have been cut short: it ends with “#via=” and a long code. Ask for it again.",
  hostOfLost: "If it is your room, open your personal link. Whoever runs the server can also list its rooms with:",
  storageFailed:
    "The server cannot read or save this room just now. Its disk may be full. This page will carry on by itself once that is mended.",

  join: "Join the room",
  shownOut: "This device is no longer in the room. If you are still a member, you can ask to be let back in.",
  knock: {
    amMember: "I am already a member",
    isMember: "They are already a member",
    whoIsIt: "Who is coming back?",
    tapFace: "Tap your face. You will get a code to show to a host, and you keep your standings.",
    code: "Your code:",
    showTo: (hosts: string[]) => `Show this code to ${anyOf(hosts)}, who will let you in. It lasts five minutes.`,
    typeElsewhere: "Type this code on your other device, where the room is open. It lasts five minutes.",
    nobodyHere: (hosts: string[]) =>
      `No host is in the room just now. Ask ${anyOf(hosts)} to open it, and to type this code within five minutes.`,
    onlyHost: "You are this room’s only host. If another of your devices is still in the room, type this code there.",
    ownLink: "If you kept your personal link, open it instead: it needs no code.",
    commandForYou: "Or else, on the computer that runs Tablée, this command gives a host’s link:",
    commandForHost: "If no host can get in either, this command gives a host’s link, on the computer that runs Tablée:",
    expired: "Nobody typed the code in time.",
    refused: "This request was turned away.",
    again: "Ask again",
  },
  keepLink: {
    why: "You are the host. Keep your personal link: it lets you back in if this device is lost or forgets the room.",
    show: "Show my link",
    no: "No, thanks",
    title: "Keep your link",
    how: "Send it to yourself, or copy it into your notes. To find it again, tap your name in the room.",
  },
  asTelevision: "Use this screen as a television",
  invite: "Invite",
  joinUs: "Scan to join",
  roomLink: "Link to this room",

  nextGame: "Next game",
  withBox: (game: string) => `${game} with the real box`,
  chooseGame: "Choose the next game",
  isChoosing: (name: string) => `${name} chooses the next game. This screen will go to your table by itself.`,
  hostAway: "No host is here. Anyone can choose the games until one is back.",
  standIn: "I’ll choose the games",
  inherit: "Become a host: none has come for a month",
  sitOut: (name?: string) => (name ? `${name} sits the next one out` : "Sit the next one out"),
  dealIn: (name?: string) => (name ? `Deal ${name} in after all` : "Deal me in after all"),
  table: (number: number) => `Table ${number}`,
  players: (count: number) => many(count, "player"),
  newTable: "New table",
  watches: "Watches",
  rearrange: "Rearrange, or add bots",
  addBot: (table?: number) => (table ? `Add a bot to table ${table}` : "Add a bot"),
  notDealt: {
    playing: (names: string[]) => `${list(names)} ${plural(names.length, "is", "are")} still playing.`,
    sharing: (names: string[]) => `${list(names)} must wait: someone is still playing on the same device.`,
    sitsOut: (names: string[]) => `${list(names)} ${plural(names.length, "sits", "sit")} this one out.`,
  },
  waitsForScreen: (waiting: string[], playing: string[]) =>
    `${list(waiting)} can be dealt in once ${list(playing)} ${plural(playing.length, "has", "have")} finished on this device.`,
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
    rename: { title: "Change the name or face" },
    link: { title: "Personal link, for another device" },
    drop: {
      title: "Take off this device",
      hint: (name: string) => `${name} stays in the room. On another device, tap “I am already a member”.`,
    },
    leave: {
      title: "Leave the room",
      hint: (name: string) =>
        `The name ${name} is erased from the room, its standings and its past games. A game under way is resigned. This cannot be undone.`,
    },
    keepOnly: {
      title: "Shut out the other devices",
      hint: (name: string) =>
        `For a lost phone. The other devices of ${name} stop working, and so do their personal links: keep the link of this one.`,
    },
    reissue: {
      title: "Give a new personal link",
      hint: (name: string) =>
        `For a lost phone. The devices and the old link of ${name} stop working, and the standings are kept.`,
    },
    appoint: {
      title: "Make them a host too",
      hint: (name: string) =>
        `${name} will be able to choose the games, let members back in, remove them and, on a server, delete the room. You stay a host.`,
    },
    stepDown: {
      title: "Stop being a host",
      hint: (name: string) => `${name} stays in the room and plays as before. Only another host can undo this.`,
    },
    dismiss: {
      title: "Take away the role of host",
      hint: (name: string) => `${name} stays in the room and plays as before, but no longer runs it.`,
    },
    merge: { title: "Merge with another member" },
    remove: {
      title: "Remove from the room",
      hint: (name: string) =>
        `${name} is erased from the room, its standings and its past games. To keep them from joining again, change the room’s link too.`,
    },
  },
  merge: {
    whoElse: (name: string) => `Is ${name} in the room twice? Tap the other one.`,
    outcome: (stays: string, goes: string) =>
      `${stays} stays, with this name and this face. ${goes} disappears, and those results and devices go to ${stays}. This cannot be undone.`,
    asHost: "One of the two is a host, so the one who stays will be a host on all those devices.",
    swap: (name: string) => `Keep ${name} instead`,
    yes: "Merge them",
  },
  assignmentClosed: "A host has closed the set of cards. Your work is kept.",
  tapYourName: "Tap your name to change it or your face, to add a device or to leave.",
  tapAnyName: "Tap a name to add a host, give a personal link, merge two members or remove someone.",
  televisionHint: "For a television, open the room’s link there, then choose the television view.",
  menu: {
    menu: { title: "Room and settings" },
    retitle: { title: "Rename the room" },
    relink: {
      title: "Change the room’s link",
      hint: "The old link, QR code and code stop working for anyone who is not a member, a television too. Members stay in, and get the new ones.",
    },
    delete: {
      title: "Delete the room",
      hint: "Its members, standings and games are deleted for everyone, those under way too. This cannot be undone.",
    },
  },

  standings: "Standings",
  noResults: "They start with the first result.",
  notPlayed: "No game of this kind counts yet.",
  thisEvening: "This evening",
  lastEvening: "Last evening",
  allTime: "All time",
  columns: { name: "Name", played: "Played", wins: "Wins", rating: "Rating" },
  chart: (games: number) => `Chart of the ratings over ${many(games, "game")}`,
  gamesLater: (games: number) => `${many(games, "game")} later`,
  pastGames: "Past games",
  won: "won",
  minded: "a bot played",
  voided: "Does not count",
  void: "Do not count this game",
  restore: "Count it again",
  replay: "Replay",
  earlier: "Earlier games",
  howTitle: "How it counts, and exports",
  how: {
    rating:
      "Each game has its own rating, which starts at 1000. It rises when you finish ahead of people, and more if they are rated higher (OpenSkill).",
    order: "An evening is ranked by wins, and all time by rating. An evening ends after six hours with no result.",
    shared: "A shared win is a whole win for each winner, and a draw between them.",
    bots: "Bots have no rating and move nobody’s. A game with bots counts as played, and as a win only if you beat them too.",
    resigned: "Whoever resigns comes last.",
    minded: "If a bot plays most of a game for you, that game does not count for you, won or lost.",
    voided: "A cancelled game counts for nothing. A host can also stop counting a finished game, and count it again.",
    handicaps: "Head starts and handicaps change nothing here: a win is a win.",
  },
  exports: {
    standings: { label: "Standings (CSV)", file: "standings.csv" },
    games: { label: "All games (CSV)", file: "games.csv" },
  },
};

export const useRoomWords = () => useWords({ en, fr });
