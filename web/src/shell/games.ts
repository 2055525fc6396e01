import type { Game, GameModule } from "./game";
import { type Loaded, useLoaded } from "./loading";
import * as registry from "./registry";

export type GameName = keyof typeof registry;

/** In alphabetical order, as a module lists its exports. */
export const GAMES: Record<GameName, Game> = registry;

export function isGame(name: string | undefined): name is GameName {
  return name !== undefined && Object.hasOwn(GAMES, name);
}

export function useGameModule(game: GameName): Loaded<GameModule> {
  return useLoaded(game, GAMES[game].load);
}
