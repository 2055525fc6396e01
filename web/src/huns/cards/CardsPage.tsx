import { useState } from "preact/hooks";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { call } from "../../link/call";
import { Waiting } from "../../play/Notices";
import { useCatalogueWords } from "../i18n/catalogue";
import { Catalogue } from "./Catalogue";
import css from "./cards.module.css";

const COUNTS = [2, 3, 4];

/** The server's pack. Some cards need more players, so each count has its own list. */
export function CardsPage() {
  const words = useCatalogueWords();
  const [players, setPlayers] = useState(4);
  const { value, problem } = useLoaded("cards", () =>
    Promise.all(COUNTS.map((players) => call("GET huns/cards", { players }))),
  );
  const material = value?.find((each) => each.players === players);
  return (
    <div class={`shell-page ${css.page}`}>
      <h1>{words.title}</h1>
      <FormProblem problem={problem} />
      {!material && !problem && <Waiting />}
      {material && (
        <Catalogue material={material} level="h2">
          <select
            class="input"
            aria-label={words.playerCount}
            value={players}
            onChange={({ currentTarget }) => setPlayers(Number(currentTarget.value))}
          >
            {COUNTS.map((count) => (
              <option key={count} value={count}>
                {words.players(count)}
              </option>
            ))}
          </select>
        </Catalogue>
      )}
    </div>
  );
}
