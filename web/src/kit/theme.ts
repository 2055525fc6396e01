import * as v from "valibot";
import { useMedia } from "./media";
import { stored } from "./stored";

const theme = stored("theme", v.picklist(["", "dark", "light"]), "");

/** Whether the page is dark. Choosing what the system already shows goes back to following the system. */
export function useDark(): [boolean, (dark: boolean) => void] {
  const system = useMedia("(prefers-color-scheme: dark)");
  return [
    theme.value ? theme.value === "dark" : system,
    (dark) => theme.set(dark === system ? "" : dark ? "dark" : "light"),
  ];
}
