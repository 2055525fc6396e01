import { useRef, useState } from "preact/hooks";
import type { Past, RoomInfo } from "../../../generated/rooms";
import { useLoaded } from "../../../kit/loading";
import { call } from "../../../link/call";
import type { GameName } from "../../games";

const AT_FIRST = 3;
const AT_A_TIME = 20;
/** As many as the server gives at once. */
export const PAGE = 100;

async function loadPages({ id }: RoomInfo, game: GameName, pages: number): Promise<Past> {
  let past: Past = { games: [], kept: [], more: true };
  for (let page = 0; page < pages && past.more; page++) {
    const { games, kept, more } = await call("GET rooms/{id}/games", { id, game, before: past.games.at(-1)?.number });
    past = { games: [...past.games, ...games], kept: [...past.kept, ...kept], more };
  }
  return past;
}

/** A game's results, read again whenever they may count differently. The old ones stay until then, with the focus. */
export function usePast(info: RoomInfo, game: GameName) {
  const [count, setCount] = useState(AT_FIRST);
  const pages = Math.ceil(count / PAGE);
  const key = [info.games_played, info.games_voided, info.members.length, pages].join();
  const { value, problem } = useLoaded(key, () => loadPages(info, game, pages));
  const last = useRef(value);
  last.current = value ?? last.current;
  return { past: last.current, problem, count, showMore: () => setCount(count + AT_A_TIME) };
}
