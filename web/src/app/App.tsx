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
import { laterPart } from "../play/later";
import { Failure, NotFound } from "../play/Notices";
import { PAGES } from "./pages";

function Page({ path }: { path: string }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  if (crash) return <Failure problem={{ code: "crashed", message: "" }} />;
  const [first, id = "", ...rest] = path.split("/");
  const Found = PAGES.get(path) ?? (id && rest.length === 0 ? PAGES.get(`${first}/*`) : undefined);
  return Found ? <Found id={id} /> : <NotFound />;
}

/** With no server, any page may be hosting a room, or be a guest in one. */
function useWithNoServer() {
  return useLoaded("peers", async () => (can.invite ? undefined : import("../play/peers/Around")));
}

const Unsaved = laterPart(async () => (await import("../play/progress/Unsaved")).Unsaved);

export function App() {
  const path = usePath();
  const language = useLanguage();
  const [dark] = useDark();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [language, dark]);
  const { value: site, problem } = useWithNoServer();
  const errors = useMemo(
    () =>
      Object.assign({}, ...Object.values(GAMES).map(({ words }) => words[language].errors), site?.errorsIn(language)),
    [language, site],
  );
  const page = <Page key={path} path={path} />;
  const meanwhile = problem ? <Failure problem={problem} /> : <Frame />;
  return (
    <MoreErrors.Provider value={errors}>
      {!can.sleep ? page : site ? <site.AsGuest>{page}</site.AsGuest> : meanwhile}
      {site && <site.Notices />}
      {unsavedWork.value.length > 0 && <Unsaved />}
    </MoreErrors.Provider>
  );
}
