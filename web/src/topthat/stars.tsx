/** What stars mean: at a table, what it agreed; elsewhere, what the link says, or else what this device chose. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Stars } from "../generated/topthat";
import { navigate, useParameter } from "../shell/router";
import { useSetting, writeSetting } from "../shell/setting";
import { useTopThatWords } from "./words";

const KEY = "topthat.stars";

export const MEANINGS: Stars[] = ["full", "empty"];

export const AgreedStars = createContext<unknown>(undefined);

export function useStars(): Stars {
  const agreed = useContext(AgreedStars);
  const linked = useParameter("stars");
  const [chosen] = useSetting(KEY, "full");
  return (agreed ?? linked ?? chosen) === "empty" ? "empty" : "full";
}

function choose(stars: string) {
  writeSetting(KEY, stars);
  const address = new URL(location.href);
  if (!address.searchParams.has("stars")) return;
  address.searchParams.set("stars", stars);
  navigate(address.href, { replace: true });
}

export function StarsField() {
  const words = useTopThatWords().options;
  return (
    <label class="field">
      {words.stars}
      <select class="input" value={useStars()} onChange={(event) => choose(event.currentTarget.value)}>
        {MEANINGS.map((stars) => (
          <option key={stars} value={stars}>
            {words.meanings[stars]}
          </option>
        ))}
      </select>
    </label>
  );
}
