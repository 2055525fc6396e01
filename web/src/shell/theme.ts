import { useLayoutEffect, useState } from "preact/hooks";
import { useSetting } from "./setting";

/** Whether the page is dark. Choosing what the system already shows goes back to following the system. */
export function useDark(): [boolean, (dark: boolean) => void] {
  const [query] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [system, setSystem] = useState(query.matches);
  const [theme, setTheme] = useSetting("theme", "");
  useLayoutEffect(() => {
    const update = () => setSystem(query.matches);
    query.addEventListener("change", update);
    return () => query.removeEventListener("change", update);
  }, [query]);
  return [theme ? theme === "dark" : system, (dark) => setTheme(dark === system ? "" : dark ? "dark" : "light")];
}
