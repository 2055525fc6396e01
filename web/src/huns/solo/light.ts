import { useLoaded } from "../../kit/loading";
import { call } from "../../link/call";

/** The levels that think far less here than they should. */
export function useLightLevels(): string[] {
  return (
    useLoaded("server", () => call("GET server", {})).value?.games.find(({ name }) => name === "huns")?.light ?? []
  );
}
