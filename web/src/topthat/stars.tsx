/** What stars mean: what a table, a deck or a link says, and only elsewhere what this device chose. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Stars } from "../generated/topthat";
import { navigate, useParameter } from "../kit/router";
import { useTopThatWords } from "./i18n/table";
import { chosenStars, MEANINGS } from "./kept";

export const AgreedStars = createContext<unknown>(undefined);

export function useStars(): Stars {
  const agreed = useContext(AgreedStars);
  const linked = useParameter("stars");
  // A link to a puzzle or to some cards is the same on every device, even if it does not say.
  const namesCards = [useParameter("n"), useParameter("cards")].some((each) => each !== null);
  return (agreed ?? linked ?? (namesCards ? "full" : chosenStars.value)) === "empty" ? "empty" : "full";
}

function choose(stars: Stars) {
  const address = new URL(location.href);
  if (!address.searchParams.has("cards")) chosenStars.set(stars);
  if (!address.searchParams.has("stars") && !address.searchParams.has("cards")) return;
  address.searchParams.set("stars", stars);
  navigate(address.href, { replace: true });
}

export function StarsField({ onChange = choose }: { onChange?(stars: Stars): void }) {
  const words = useTopThatWords().options;
  return (
    <label class="field">
      {words.stars}
      <select class="input" value={useStars()} onChange={(event) => onChange(event.currentTarget.value as Stars)}>
        {MEANINGS.map((stars) => (
          <option key={stars} value={stars}>
            {words.meanings[stars]}
          </option>
        ))}
      </select>
    </label>
  );
}
