import { useLoaded } from "../../kit/loading";
import { api } from "../../link/api";

/** The levels that think far less here than they should. */
export function useLightLevels(): string[] {
  return useLoaded("server", api.server).value?.games.find(({ name }) => name === "huns")?.light ?? [];
}
