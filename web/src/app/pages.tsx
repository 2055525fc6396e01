import "./games";
import type { ComponentType } from "preact";
import { GAMES, isGame } from "../play/games";
import { later } from "../play/later";
import { TablePage } from "../play/table/TablePage";
import { Extra, RulesPage } from "./GamePage";

type Page = ComponentType<{ id: string }>;

const NewTable = later(async () => (await import("../play/setup/NewTable")).NewTable);

/** Every page, by its path. A final `*` stands for an id. The browser tests visit each one. */
export const PAGES = new Map<string, Page>([
  ["", later(async () => (await import("./home/Home")).Home)],
  ["games", later(async () => (await import("./home/YourGames")).YourGames)],
  ["t/*", TablePage],
  ["r/*", later(async () => (await import("../play/room")).RoomPage)],
  ["new/room", later(async () => (await import("../play/room")).NewRoom)],
]);

for (const game of Object.keys(GAMES).filter(isGame)) {
  PAGES.set(`new/${game}`, () => <NewTable game={game} />);
  PAGES.set(`${game}/rules`, () => <RulesPage game={game} />);
  for (const [path, page] of Object.entries(GAMES[game].pages ?? {})) {
    PAGES.set(`${game}/${path}`, () => <Extra game={game} path={path} page={page} />);
  }
}
