import { english } from "../../kit/i18n/grammar";

export const en = {
  facts: "2 to 4 players · dice and cards",
  pitch: "Take a die, then plunder or draw a card. Fill your wagons, curse your rivals and lead the horde.",
  author: "A game by Fneup",
  roomPack: { title: "The room’s Huns pack", invitation: "Invent a card to remember the evening by." },
  pages: {
    tutorial: "Tutorial",
    road: "The road",
    ladder: "Ladder",
    daily: "Daily",
    puzzles: "Puzzles",
    cards: "Cards",
    pad: "Score pad",
    replay: "Replay",
    workshop: "Workshop",
    editor: "Card editor",
    print: "Print",
  },
  carried: {
    games: (count: number) => english.many(count, "rated game"),
    dailies: (count: number) => english.many(count, "daily deal"),
    road: (count: number) => english.many(count, "game on the road", "games on the road"),
    drafts: (count: number) => english.many(count, "pack draft"),
  },
  errors: {
    few_wagons: "A game needs at least 12 wagons. Add some to the pack.",
    empty_deck: "Each deck needs a playable card for 2 players, and some have none.",
    lab_busy: "The server is running all the studies that it can. Try again once one has ended.",
    no_choice: "There is only one move, so there is nothing to advise.",
    text_only_card: "A card that is only text can be printed but not played. Ban it first.",
    unreviewable:
      "This game was played under rules that have since changed, so the coach cannot judge it. Its replay still works.",
  },
};
