import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo } from "preact/hooks";
import { Frame } from "../kit/Frame";
import { useLanguage } from "../kit/i18n";
import { useLoaded } from "../kit/loading";
import { MoreErrors } from "../kit/Problem";
import { usePath } from "../kit/router";
import { unsavedWork } from "../kit/stored";
import { useDark } from "../kit/theme";
import { can } from "../link/way";
import { GAMES } from "../play/games";
import { useSiteWords } from "../play/i18n/site";
import { Failure, NotFound } from "../play/Notices";
import { PAGES } from "./pages";

function Page({ path }: { path: string }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  if (crash) return <Failure problem={{ code: "crashed", message: "" }} />;
  const [first, id = "", ...rest] = path.split("/");
  const Found = PAGES.get(path) ?? (id && rest.length === 0 ? PAGES.get(`${first}/*`) : undefined);
  return Found ? <Found id={id} /> : <NotFound />;
}

function useMoreErrors(): Record<string, string> {
  const language = useLanguage();
  const { errors, asGuest } = useSiteWords();
  const ofGames = Object.values(GAMES).map(({ words }) => words[language].errors);
  return useMemo(
    () => Object.assign({}, ...ofGames, can.playOffline ? errors : {}, can.sleep ? asGuest : {}),
    [language],
  );
}

/** With no server, any page may be hosting a room, or be a guest in one. */
function WithPeers({ children }: { children: ComponentChildren }) {
  const { value: parts, problem } = useLoaded("peers", () => import("../play/peers/Around"));
  const meanwhile = problem ? <Failure problem={problem} /> : <Frame />;
  const asGuest = parts ? <parts.AsGuest>{children}</parts.AsGuest> : meanwhile;
  return (
    <>
      {can.sleep ? asGuest : children}
      {parts && <parts.Notices />}
    </>
  );
}

function Unsaved() {
  const { value: module } = useLoaded("unsaved", () => import("../play/progress/Unsaved"));
  return module ? <module.Unsaved /> : null;
}

export function App() {
  const path = usePath();
  const language = useLanguage();
  const [dark] = useDark();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [language, dark]);
  const page = <Page key={path} path={path} />;
  return (
    <MoreErrors.Provider value={useMoreErrors()}>
      {can.invite ? page : <WithPeers>{page}</WithPeers>}
      {unsavedWork.value.length > 0 && <Unsaved />}
    </MoreErrors.Provider>
  );
}
