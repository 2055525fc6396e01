import { useMedia } from "./media";
import { useSetting } from "./setting";

/** Whether the page is dark. Choosing what the system already shows goes back to following the system. */
export function useDark(): [boolean, (dark: boolean) => void] {
  const system = useMedia("(prefers-color-scheme: dark)");
  const [theme, setTheme] = useSetting("theme", "");
  return [theme ? theme === "dark" : system, (dark) => setTheme(dark === system ? "" : dark ? "dark" : "light")];
}
