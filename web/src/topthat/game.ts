import { cover } from "../play/cover";
import type { Game } from "../play/game";
import { en } from "./i18n/game";
import { fr } from "./i18n/game.fr";
import { replayAddress } from "./replay/address";

export default {
  title: "Top That!",
  Cover: cover(() => import("./Cover")),
  hasTurns: false,
  takesBots: (options) => options.pieces !== "real",
  personal: ["head_starts_ms"],
  progress: async () => (await import("./carried")).CARRIED,
  assignment: async () => (await import("./lesson/LessonPage")).LessonPage,
  replay: replayAddress,
  words: { en, fr },
  load: async () => (await import(".")).default,
  pages: {
    tutorial: {
      icon: "M12 4 2 9l10 5 10-5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6",
      load: async () => (await import("./solo/Tutorial")).Tutorial,
    },
    puzzles: {
      icon: "M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4a2.7 2.7 0 1 1 0 4v4H4z",
      load: async () => (await import("./solo/PuzzlesPage")).PuzzlesPage,
    },
    daily: {
      icon: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
      load: async () => (await import("./solo/Daily")).Daily,
    },
    run: {
      icon: "M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 9v4l3 2M10 2h4",
      load: async () => (await import("./solo/RunPage")).RunPage,
    },
    deck: {
      icon: "M8 6h12v15H8zM4 17V3h12M14 10.5v6M11 13.5h6",
      load: async () => (await import("./deck/DeckPage")).DeckPage,
    },
    print: {
      icon: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
      load: async () => (await import("./print/PrintPage")).PrintPage,
    },
    replay: {
      icon: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 3.5v5h5M10.5 9v6l4.5-3z",
      load: async () => (await import("./replay/Replay")).Replay,
    },
  },
} satisfies Game<keyof typeof en.pages>;
