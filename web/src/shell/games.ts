import { Cover as HunsCover } from "../huns/Cover";
import { Cover as TopThatCover } from "../topthat/Cover";
import type { ExtraPage, GameModule } from "./game";
import { type Loaded, useLoaded } from "./loading";

/** What the shell shows of each game before loading it. The key is the game's folder, here and on the server. */
export const GAMES = {
  huns: { title: "Huns", Cover: HunsCover, hasTurns: true },
  topthat: { title: "Top That!", Cover: TopThatCover, hasTurns: false },
};

export type GameName = keyof typeof GAMES;

export function isGame(name: string | undefined): name is GameName {
  return name !== undefined && Object.hasOwn(GAMES, name);
}

const modules = import.meta.glob<GameModule>("../*/index.ts", { import: "default" });

export function useGameModule(game: GameName): Loaded<GameModule> {
  return useLoaded(game, () => modules[`../${game}/index.ts`]?.() ?? Promise.reject());
}

const pages = import.meta.glob<ExtraPage[]>("../*/pages.ts", { import: "default", eager: true });

export function pagesOf(game: GameName): ExtraPage[] {
  return pages[`../${game}/pages.ts`] ?? [];
}
