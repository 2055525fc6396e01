import { type Loaded, useLoaded } from "../kit/loading";
import type { Game, GameModule } from "./game";

// biome-ignore lint/suspicious/noEmptyInterface: `app/games.ts` adds a key for each game
export interface Games {}

export type GameName = keyof Games;

/** `app/games.ts` fills it before anything is drawn, so that this layer imports no game. */
export const GAMES = {} as Record<GameName, Game>;

export function isGame(name: string | undefined): name is GameName {
  return name !== undefined && Object.hasOwn(GAMES, name);
}

export function useGameModule(game: GameName): Loaded<GameModule> {
  return useLoaded(game, GAMES[game].load);
}
