import { Frame } from "../../kit/Frame";
import { useShellWords } from "../../kit/i18n/shell";
import { useLoaded } from "../../kit/loading";
import { call } from "../../link/call";
import { GAMES, type GameName, useGameModule } from "../games";
import { Failure, NotFound, Waiting } from "../Notices";
import { RulesButton } from "../RulesButton";

export function NewTable({ game }: { game: GameName }) {
  const words = useShellWords();
  const server = useLoaded("server", () => call("GET server", {}));
  const module = useGameModule(game);
  // It comes with the game's code, so that someone who only joins a table never loads it.
  const form = useLoaded(game, async () => (await import("./Form")).prepare(game));
  const { title, Cover } = GAMES[game];
  const problem = server.problem ?? module.problem ?? form.problem;
  const info = server.value?.games.find(({ name }) => name === game);
  if (problem) return <Failure problem={problem} />;
  if (server.value && !info) return <NotFound />;
  return (
    <Frame
      title={words.newTable(title)}
      heading={title}
      tools={<RulesButton game={game} options={form.value?.options.value} />}
      layout="form"
    >
      <div class="shell-banner">
        <Cover />
      </div>
      {info && module.value && form.value ? <form.value.Form game={game} info={info} /> : <Waiting />}
    </Frame>
  );
}
