// A room's own pack, to which its members add cards. The game draws all of it.
import { useState } from "preact/hooks";
import { useLanguage } from "../../kit/i18n";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { GAMES, type GameName, isGame } from "../games";
import type { RoomProps } from "./acting";

function Opened({ game, ...props }: RoomProps & { game: GameName; onClose(): void }) {
  const { value: Pack, problem } = useLoaded(game, async () => GAMES[game].roomPack?.dialog());
  return Pack ? <Pack {...props} /> : <FormProblem problem={problem} />;
}

/** A button for each game that has one, and an invitation once the evening has had a game of it. */
export function OwnPacks({ room }: RoomProps) {
  const language = useLanguage();
  const [opened, open] = useState<GameName>();
  const { evening } = room.info;
  return Object.keys(GAMES)
    .filter(isGame)
    .map((game) => {
      const words = GAMES[game].words[language].roomPack;
      const invites = Boolean(evening?.standings[game]?.length);
      return (
        words && (
          <div key={game} class={invites ? "panel shell-stack" : "shell-stack"}>
            {invites && <p>{words.invitation}</p>}
            <button type="button" class="button" aria-haspopup="dialog" onClick={() => open(game)}>
              {words.title}
            </button>
            {opened === game && <Opened {...{ room, game }} onClose={() => open(undefined)} />}
          </div>
        )
      );
    });
}
