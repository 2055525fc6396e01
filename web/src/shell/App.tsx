import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { useLanguage } from "./i18n";
import { Failure, NotFound } from "./Notices";
import { PAGES } from "./pages";
import { Unsaved } from "./progress/Unsaved";
import { usePath } from "./router";
import { useDark } from "./theme";

function Page({ path }: { path: string }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  if (crash) return <Failure problem={{ code: "crashed", message: "" }} />;
  const [first, id = "", ...rest] = path.split("/");
  const Found = PAGES.get(path) ?? (id && rest.length === 0 ? PAGES.get(`${first}/*`) : undefined);
  return Found ? <Found id={id} /> : <NotFound />;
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
