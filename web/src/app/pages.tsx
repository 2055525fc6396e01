import "./games";
import type { ComponentType } from "preact";
import { Frame } from "../kit/Frame";
import { useLoaded } from "../kit/loading";
import { GAMES, isGame } from "../play/games";
import { Failure } from "../play/Notices";
import { NewTable } from "../play/setup/NewTable";
import { TablePage } from "../play/table/TablePage";
import { Extra, RulesPage } from "./GamePage";
import { Home } from "./home/Home";
import { YourGames } from "./home/YourGames";

type Page = ComponentType<{ id: string }>;

function RoomPages({ id }: { id?: string }) {
  const { value: pages, problem } = useLoaded("room", () => import("../play/room"));
  if (problem) return <Failure problem={problem} />;
  if (!pages) return <Frame />;
  return id ? <pages.RoomPage id={id} /> : <pages.NewRoom />;
}

/** Every page, by its path. A final `*` stands for an id. The browser tests visit each one. */
export const PAGES = new Map<string, Page>([
  ["", Home],
  ["games", YourGames],
  ["t/*", TablePage],
  ["r/*", RoomPages],
  ["new/room", () => <RoomPages />],
]);

for (const game of Object.keys(GAMES).filter(isGame)) {
  PAGES.set(`new/${game}`, () => <NewTable game={game} />);
  PAGES.set(`${game}/rules`, () => <RulesPage game={game} />);
  for (const [path, page] of Object.entries(GAMES[game].pages ?? {})) {
    PAGES.set(`${game}/${path}`, () => <Extra game={game} path={path} page={page} />);
  }
}
