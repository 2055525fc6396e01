// Counting the pad's game in a room.
import { useEffect, useRef, useState } from "preact/hooks";
import type { PastGame } from "../../generated/rooms";
import { ActionButton } from "../../kit/ActionButton";
import { isolate } from "../../kit/Name";
import { navigate, pageUrl } from "../../kit/router";
import { call } from "../../link/call";
import { newSecret } from "../../link/secret";
import { Person } from "../../play/Person";
import { act, hostHere, type RoomProps } from "../../play/room/acting";
import type { Mine } from "../../play/room/connection";
import { useKnownRooms } from "../../play/room/known";
import { useRoomPeople } from "../../play/room/people";
import { usePadWords } from "../i18n/pad";
import { useNewWording } from "../wording";
import css from "./pad.module.css";
import { keptPad, NO_CARDS } from "./sheet";

/** Each leads to the same sheets, in a room where this device has a member. */
export function RoomOffers({ except }: { except: string | null }) {
  const words = usePadWords();
  return useKnownRooms()
    .filter(({ key, members }) => key !== except && members.length > 0)
    .map(({ key, name }) => (
      <button
        key={key}
        type="button"
        class="button"
        onClick={() => navigate(`huns/pad?room=${key}`, { replace: true })}
      >
        {words.countIn(isolate(name))}…
      </button>
    ));
}

interface Props extends RoomProps {
  dealer: Mine;
  /** By seat. */
  members: (string | undefined)[];
  onEntered(game: PastGame): void;
}

export function EnterButton({ room: { info }, dealer, members, onEntered }: Props) {
  const words = usePadWords();
  const [wasTried, setTried] = useState(false);
  const picked = members.filter((member) => member !== undefined);
  const isShort = picked.length < members.length;
  async function enter() {
    setTried(true);
    if (isShort) return;
    const { retry = newSecret(), ...pad } = keptPad.value;
    keptPad.set({ ...pad, retry });
    const sheets = pad.sheets.slice(0, picked.length).map(({ counts }) => counts);
    const game = { game: "huns", members: picked, sheets, retry };
    onEntered(await call("POST rooms/{id}/results", { id: info.key, token: dealer.token, ...game }));
  }
  return (
    <>
      <ActionButton class="primary" action={enter}>
        {words.countIn(isolate(info.name))}
      </ActionButton>
      {wasTried && isShort && (
        <p class="shell-problem" role="alert">
          {words.notPicked}
        </p>
      )}
    </>
  );
}

/** The result as the room has it. */
export function Entered({ room, game, onVoided }: RoomProps & { game: PastGame; onVoided(): void }) {
  const words = usePadWords();
  const { info } = room;
  const people = useRoomPeople(info).seated(game.seats);
  const wording = useNewWording(NO_CARDS, people);
  const seats = game.seats.map((seat, at) => ({ ...seat, at })).sort((a, b) => b.score - a.score);
  const winners = seats.filter(({ won }) => won).map(({ at }) => at);
  const host = hostHere(room);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div class={`shell-page shell-stack ${css.entered}`}>
      <h1 ref={heading} tabIndex={-1}>
        {wording.words.wins(wording.players(winners), winners.length)}
      </h1>
      <ol class="panel shell-stack">
        {seats.map(({ at, score }) => (
          <li key={at}>
            <Person who={people[at]} />
            <b>{String(score).replace("-", "−")}</b>
          </li>
        ))}
      </ol>
      <p>{game.voided ? words.voided : words.entered(isolate(info.name))}</p>
      <a class="button primary" href={pageUrl(`r/${info.id}`).href}>
        {words.toRoom}
      </a>
      {host && (
        <ActionButton class="quiet" action={() => act(info, host, "void", { table: game.table }).then(onVoided)}>
          {words.correct}
        </ActionButton>
      )}
    </div>
  );
}
