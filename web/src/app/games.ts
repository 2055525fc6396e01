// The only place that names a game outside its own folder. Each name is also its folder's, and its name on the server.
import huns from "../huns/game";
import { GAMES } from "../play/games";
import { CASTS } from "../play/names";
import topthat from "../topthat/game";

const OURS = { huns, topthat };

declare module "../play/games" {
  interface Games extends Record<keyof typeof OURS, unknown> {}
}

Object.assign(GAMES, OURS);
CASTS.push(...Object.values(GAMES).flatMap(({ figureOf }) => figureOf ?? []));
