import { cover } from "../play/cover";
import type { Game } from "../play/game";
import { rival, styleOf } from "./cast/rivals";
import { en } from "./i18n/game";
import { fr } from "./i18n/game.fr";
import { puzzleProgress } from "./puzzles/progress";
import { replayAddress } from "./replayAddress";
import { journey } from "./road/journey";
import { withRivals } from "./solo/casting";
import { progress } from "./solo/progress";
import { fairOpponent, ratingAfter } from "./solo/rating";

export default {
  title: "Huns",
  Cover: cover(() => import("./Cover")),
  hasTurns: true,
  suggestedBot: () => fairOpponent(ratingAfter(progress.value.games)),
  figureOf(bot) {
    const style = styleOf(bot);
    return style && rival(style);
  },
  cast: withRivals,
  errands: {
    count: () =>
      [progress.value.games, progress.value.dailies, journey.value.departures, puzzleProgress.value.solved].some(
        ({ length }) => length,
      )
        ? 4
        : 0,
    load: async () => (await import("./Errands")).Errands,
  },
  options: { lead: "lot" },
  progress: async () => (await import("./carried")).CARRIED,
  roomPack: {
    dialog: async () => (await import("./roomPack/RoomPackDialog")).RoomPackDialog,
    choice: async () => (await import("./roomPack/DealPack")).DealPack,
  },
  pictures: () => import("./pictures/carrying"),
  replay: replayAddress,
  words: { en, fr },
  load: async () => (await import(".")).default,
  pages: {
    tutorial: {
      icon: "M12 4 2 9l10 5 10-5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6",
      load: async () => (await import("./tutorial/Tutorial")).Tutorial,
    },
    road: {
      icon: "M4 21h11a4 4 0 0 0 0-8H9a3 3 0 0 1 0-6h8M17 7V2l5 2-5 2",
      load: async () => (await import("./road/RoadPage")).RoadPage,
    },
    ladder: {
      icon: "M7 2v20M17 2v20M7 6h10M7 12h10M7 18h10",
      load: async () => (await import("./solo/Ladder")).Ladder,
    },
    daily: {
      icon: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
      load: async () => (await import("./solo/DailyPage")).DailyPage,
    },
    puzzles: {
      icon: "M4 8h5a2.5 2.5 0 1 1 3 0h5v4.5a2.5 2.5 0 1 1 0 3V20H4z",
      load: async () => (await import("./puzzles/PuzzlesPage")).PuzzlesPage,
    },
    cards: {
      icon: "M10 3h11v15H10zM10 6.5 3 8.5 6.5 22l9-2.4",
      load: async () => (await import("./cards/CardsPage")).CardsPage,
    },
    pad: {
      icon: "M5 3h14v18H5zM9 8h6M9 12h.1M15 12h.1M9 16h.1M15 16h.1",
      load: async () => (await import("./pad/Pad")).Pad,
    },
    replay: {
      icon: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 3.5v5h5M10.5 9v6l4.5-3z",
      load: async () => (await import("./replay/ReplayPage")).ReplayPage,
    },
    workshop: {
      icon: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4M13 20h7",
      load: async () => (await import("./editor/Workshop")).Workshop,
    },
    editor: { icon: null, load: async () => (await import("./editor/Editor")).Editor },
    print: { icon: null, load: async () => (await import("./packs/PrintPage")).PrintPage },
  },
} satisfies Game<keyof typeof en.pages>;
