import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Frame } from "./Frame";
import { GamePage } from "./GamePage";
import { isGame } from "./games";
import { Home } from "./home/Home";
import { YourGames } from "./home/YourGames";
import { useLanguage } from "./i18n";
import { useLoaded } from "./loading";
import { Failure, NotFound } from "./Notices";
import { Unsaved } from "./progress/Unsaved";
import { usePath } from "./router";
import { NewTable } from "./setup/NewTable";
import { TablePage } from "./table/TablePage";
import { useDark } from "./theme";

function RoomPages({ id }: { id?: string }) {
  const { value: pages, problem } = useLoaded("room", () => import("./room"));
  if (problem) return <Failure problem={problem} />;
  if (!pages) return <Frame />;
  return id ? <pages.RoomPage id={id} /> : <pages.NewRoom />;
}

function Page({ path }: { path: string }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const [first, second, ...rest] = path.split("/");
  if (crash) return <Failure problem={{ code: "crashed", message: "" }} />;
  if (path === "") return <Home />;
  if (path === "games") return <YourGames />;
  if (!second || rest.length > 0) return <NotFound />;
  if (first === "t") return <TablePage id={second} />;
  if (first === "r" || path === "new/room") return <RoomPages id={first === "r" ? second : undefined} />;
  if (first === "new" && isGame(second)) return <NewTable game={second} />;
  if (isGame(first)) return <GamePage game={first} page={second} />;
  return <NotFound />;
}

export function App() {
  const path = usePath();
  const language = useLanguage();
  const [dark] = useDark();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [language, dark]);
  return (
    <>
      <Page key={path} path={path} />
      <Unsaved />
    </>
  );
}
