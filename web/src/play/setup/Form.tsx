import type { GameInfo } from "../../generated/operations";
import type { Face } from "../../generated/tables";
import { FaceButton } from "../../kit/face/FacePicker";
import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { FormProblem } from "../../kit/Problem";
import { navigate } from "../../kit/router";
import { useSubmit } from "../../kit/submit";
import { ownFace, ownName } from "../../link/device";
import { can } from "../../link/way";
import type { GameOptions } from "../game";
import { GAMES, type GameName } from "../games";
import { useSiteWords } from "../i18n/site";
import { SeatBadge } from "../SeatBadge";
import { GuestRow } from "./GuestRow";
import { OptionsPanel } from "./OptionsPanel";
import { awaitedPeople, usePersonal } from "./personal";
import {
  type Guest,
  lastGuests,
  lastOptions,
  openTable,
  rowsBySeat,
  seatsOf,
  suggestedBot,
  usableGuests,
  usableOptions,
} from "./plan";
import { useRows } from "./rows";
import css from "./setup.module.css";

/** To be awaited before the form is shown. */
export async function prepare(game: GameName) {
  const options = lastOptions(game);
  const { upToDate } = await GAMES[game].load();
  if (upToDate) options.set(await upToDate(options.value));
  return { Form, options };
}

/** Every choice is remembered, so the next game like this one takes one tap. */
function Form({ game, info }: { game: GameName; info: GameInfo }) {
  const words = useShellWords();
  const site = useSiteWords();
  const { value: name, set: setName } = ownName;
  const { value: chosen, set: setChosen } = lastOptions(game);
  const setGuests = lastGuests(game).set;
  const guests = usableGuests(game, info);
  const seats = seatsOf(game, guests);
  const everyone: Guest[] = [{ who: "here", name, face: ownFace.value ?? undefined }, ...guests];
  const { here, people, unnamed } = useRows(everyone, seats);
  const names = people.map((each) => each.name);
  const personal = usePersonal(
    game,
    chosen,
    here.map((person) => person?.name),
  );
  const options = usableOptions({ ...GAMES[game].options, ...chosen, ...personal.options }, info);
  const choose = (changed: GameOptions) => setChosen(personal.take(changed));
  const invites = guests.some((guest) => guest.who === "friend");
  function remember() {
    choose(options);
    personal.remember();
    ownFace.set(here[0]?.face ?? null);
    setGuests(guests.map((guest, at) => ({ ...guest, face: here[at + 1]?.face })));
  }
  const { submit, busy, problem } = useSubmit(async () => {
    remember();
    const joining = here.filter((person) => person !== undefined);
    const seated = { ...options, ...personal.bySeat(rowsBySeat(guests)) };
    navigate(
      `t/${await openTable(game, seats, joining, invites ? seated : { ...seated, turn_seconds: null, pace: "live" })}`,
    );
  });
  const asScreen = useSubmit(async () => {
    remember();
    const id = await openTable(
      game,
      seats.map(() => "open"),
      [],
      { ...options, ...personal.bySeat([]) },
    );
    if (GAMES[game].personal) awaitedPeople(id).set(personal.byName);
    navigate(`t/${id}`);
  });
  const another = GAMES[game].takesBots?.(options) === false ? { who: "here", name: "" } : suggestedBot(game);
  const allows = (players: number) => info.players.includes(players);
  function change(index: number, changed: Guest) {
    if (changed.who !== guests[index]?.who) personal.clear(index + 1);
    setGuests(guests.map((old, at) => (at === index ? changed : old)));
  }
  function remove(index: number) {
    personal.remove(index + 1);
    setGuests(guests.filter((_, at) => at !== index));
  }
  function badge(row: number, onChange: (face: Face) => void) {
    const face = here[row]?.face;
    if (!face) return <SeatBadge kind="open" face={people[row]?.face} isNamed />;
    const taken = here.map((other, at) => (other && at !== row ? other.face : null));
    return <FaceButton {...{ face, taken, onChange }} />;
  }
  return (
    <form class="shell-stack" onSubmit={submit}>
      <section class="panel">
        <h2>{words.whoPlays}</h2>
        <ol class="shell-seats">
          <li class={css.seat}>
            {badge(0, ownFace.set)}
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
              badge={badge(index + 1, (face) => change(index, { ...guest, face }))}
              unnamed={unnamed[index + 1]}
              info={info}
              onChange={(changed) => change(index, changed)}
              onRemove={allows(guests.length) ? () => remove(index) : undefined}
            />
          ))}
        </ol>
        {allows(guests.length + 2) && (
          <button type="button" class="button shell-add" onClick={() => setGuests([...guests, another])}>
            <Icon name="plus" />
            {words.addSeat}
          </button>
        )}
        {!can.invite ? (
          <p class="shell-hint">
            {site.friends} <a href="new/room">{words.openRoom}</a>
          </p>
        ) : (
          <button type="button" class="button shell-add" aria-disabled={asScreen.busy} onClick={asScreen.submit}>
            <Icon name="screen" />
            {words.hostAsScreen}
          </button>
        )}
        {guests.some(({ who }) => info.light.includes(who.replace("bot:", ""))) && (
          <p class="shell-hint">{words.lightBots}</p>
        )}
      </section>
      <OptionsPanel game={game} options={options} seats={seats} names={names} onChange={choose} timed={invites} />
      <div class="shell-submit">
        <FormProblem problem={problem ?? asScreen.problem} />
        <button type="submit" class="button primary big" aria-disabled={busy}>
          {invites ? words.invite : words.start}
        </button>
      </div>
    </form>
  );
}
