import { GAMES, type GameName } from "../games";
import { IS_SITE } from "../site/mode";
import { useSiteWords } from "../site/SiteNotes";
import { lookUp, useShellWords } from "../words";

export const isLight = (game: GameName | undefined, level: string) =>
  IS_SITE && Boolean(game && GAMES[game].searching?.includes(level));

export function useLevelName(game?: GameName): (level: string) => string {
  const words = useShellWords();
  const { light } = useSiteWords();
  return (level) => {
    const name = lookUp(words.bots, level) ?? words.botName(level);
    return isLight(game, level) ? light(name) : name;
  };
}
