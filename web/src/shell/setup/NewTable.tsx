import "./setup.css";
import type { GameInfo } from "../../generated/server";
import { api } from "../api";
import { Frame } from "../Frame";
import type { GameModule, GameOptions } from "../game";
import { GAMES, type GameName, useGameModule } from "../games";
import { Icon } from "../Icon";
import { useLoaded } from "../loading";
import { Failure, FormProblem, NotFound, Waiting } from "../Notices";
import { RulesButton } from "../RulesButton";
import { navigate } from "../router";
import { SeatBadge } from "../SeatBadge";
import { useSetting } from "../setting";
import { useSubmit } from "../submit";
import { useShellWords } from "../words";
import { GuestRow } from "./GuestRow";
import { BOT, type Guest, openTable, seatsOf } from "./plan";

/** Every choice is remembered, so the next game like this one takes one tap. */
function Form({ info, Options }: { info: GameInfo; Options: GameModule["Options"] }) {
  const words = useShellWords();
  const [name, setName] = useSetting("name", "");
  const [guests, setGuests] = useSetting<Guest[]>(`guests.${info.name}`, [BOT]);
  const [chosen, setChosen] = useSetting<GameOptions>(`options.${info.name}`, {});
  const options = { ...info.options, ...chosen };
  const { submit, busy, problem } = useSubmit(async () => {
    const names = [{ who: "here", name }, ...guests].flatMap((guest, seat) =>
      guest.who === "here" ? [guest.name.trim() || words.player(seat + 1)] : [],
    );
    navigate(`t/${await openTable(info.name, guests, names, options)}`);
  });
  const allows = (players: number) => info.players.includes(players);
  return (
    <form class="setup" onSubmit={submit}>
      <section class="panel">
        <h2>{words.whoPlays}</h2>
        <ol class="shell-seats">
          <li class="setup-seat">
            <SeatBadge kind="person" />
            <input
              class="input"
              dir="auto"
              autocomplete="nickname"
              aria-label={words.yourName}
              placeholder={words.yourName}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </li>
          {guests.map((guest, index) => (
            <GuestRow
              key={index}
              number={index + 2}
              guest={guest}
              levels={info.bots}
              onChange={(changed) => setGuests(guests.map((old, at) => (at === index ? changed : old)))}
              onRemove={allows(guests.length) ? () => setGuests(guests.filter((_, at) => at !== index)) : undefined}
            />
          ))}
        </ol>
        {allows(guests.length + 2) && (
          <button type="button" class="button setup-add" onClick={() => setGuests([...guests, BOT])}>
            <Icon name="plus" />
            {words.addSeat}
          </button>
        )}
      </section>
      {Options && (
        <section class="panel">
          <h2>{words.options}</h2>
          <Options options={options} seats={seatsOf(guests)} onChange={setChosen} />
        </section>
      )}
      <div class="shell-submit">
        <FormProblem problem={problem} />
        <button type="submit" class="button primary big" aria-disabled={busy}>
          {guests.some((guest) => guest.who === "friend") ? words.invite : words.start}
        </button>
      </div>
    </form>
  );
}

export function NewTable({ game }: { game: GameName }) {
  const words = useShellWords();
  const server = useLoaded("server", api.server);
  const module = useGameModule(game);
  const { title, Cover } = GAMES[game];
  const problem = server.problem ?? module.problem;
  const info = server.value?.games.find(({ name }) => name === game);
  if (problem) return <Failure problem={problem} />;
  if (server.value && !info) return <NotFound />;
  return (
    <Frame title={words.newTable(title)} heading={title} tools={<RulesButton game={game} />} layout="form">
      <div class="shell-banner">
        <Cover />
      </div>
      {info && module.value ? <Form info={info} Options={module.value.Options} /> : <Waiting />}
    </Frame>
  );
}
