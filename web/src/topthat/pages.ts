import type { ExtraPage } from "../shell/game";
import { en } from "./i18n/pages.en";
import { fr } from "./i18n/pages.fr";

function page(path: keyof typeof en, icon: string, load: ExtraPage["load"]): ExtraPage {
  return { path, label: { en: en[path], fr: fr[path] }, icon, load };
}

export default [
  page(
    "tutorial",
    "M12 4 2 9l10 5 10-5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6",
    async () => (await import("./solo/Tutorial")).Tutorial,
  ),
  page(
    "puzzles",
    "M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4a2.7 2.7 0 1 1 0 4v4H4z",
    async () => (await import("./solo/PuzzlesPage")).PuzzlesPage,
  ),
  page("daily", "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4", async () => (await import("./solo/Daily")).Daily),
  page(
    "run",
    "M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 9v4l3 2M10 2h4",
    async () => (await import("./solo/RunPage")).RunPage,
  ),
  page("print", "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z", async () => (await import("./print/PrintPage")).PrintPage),
];
