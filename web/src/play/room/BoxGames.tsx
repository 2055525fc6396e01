import { pageUrl } from "../../kit/router";
import { GAMES, isGame } from "../games";
import { useRoomWords } from "../i18n/room";
import type { RoomProps } from "./acting";

/** A link to the score pad of each game that has one. */
export function BoxGames({ room: { info } }: RoomProps) {
  const words = useRoomWords();
  return Object.keys(info.proposals)
    .filter(isGame)
    .filter((game) => GAMES[game].pages.pad)
    .map((game) => (
      <a key={game} class="button" href={pageUrl(`${game}/pad?room=${info.key}`).href}>
        {words.withBox(GAMES[game].title)}
      </a>
    ));
}
