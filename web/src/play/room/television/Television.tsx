import { useState } from "preact/hooks";
import type { RoomInfo } from "../../../generated/rooms";
import { useShellWords } from "../../../kit/i18n/shell";
import { GAMES, type GameName, isGame } from "../../games";
import { useRoomWords } from "../../i18n/room";
import { useTelevisionWords } from "../../i18n/television";
import type { Someone } from "../../names";
import { Fitted } from "../../show/Fitted";
import { Crown, Head, WholeName } from "../../show/Roll";
import showCss from "../../show/show.module.css";
import { dealerHere, type RoomProps } from "../acting";
import { CancelledNote } from "../Cancelled";
import { DealDialog } from "../deal/DealDialog";
import { useRoomPeople } from "../people";
import { RoomInvite } from "../RoomInvite";
import { useTurns } from "./scenes";
import css from "./television.module.css";

/** Faces, and their names too while there are no more than `named`. */
function Faces({ people, named }: { people: Someone[]; named: number }) {
  return (
    <ul class={css.faces}>
      {people.map((who) => (
        <li key={who.name}>
          <Head who={who} />
          <span class={people.length > named ? "visually-hidden" : undefined}>
            <WholeName who={who} />
          </span>
        </li>
      ))}
    </ul>
  );
}

/** It stays in sight, whatever the scene. */
function Company({ info }: { info: RoomInfo }) {
  const words = useRoomWords();
  const { evening } = useTelevisionWords();
  const { who } = useRoomPeople(info);
  const winners = info.evening?.is_now ? info.evening.winners : [];
  const here = info.members.filter(({ present }) => present).map(({ member }) => who(member));
  return (
    <div class={css.company}>
      {winners.length > 0 && (
        <section data-part="winners">
          <h2>
            <Crown /> {evening.winners(winners.length)}
          </h2>
          <Faces people={winners.map(who)} named={2} />
        </section>
      )}
      <section data-part="chips">
        <h2>{words.here(here.length)}</h2>
        <Faces people={here} named={0} />
      </section>
    </div>
  );
}

export function Television({ room }: RoomProps) {
  const words = useRoomWords();
  const { playGame } = useShellWords();
  const { info } = room;
  const { scenes, at, choose } = useTurns(info);
  const [game, setGame] = useState<GameName>();
  const dealer = dealerHere(room);
  return (
    <>
      <div class={`${showCss.hall} ${css.tv}`}>
        <div class={css.door}>
          <h2>{words.joinUs}</h2>
          <RoomInvite info={info} />
          <Fitted>
            <Company info={info} />
          </Fitted>
        </div>
        <div class={css.main}>
          <CancelledNote room={room} />
          {info.paused && <p class="shell-note">{words.races.paused}</p>}
          <Fitted key={at} largest={1.8}>
            {scenes[at]?.content}
          </Fitted>
          <div class={css.buttons}>
            {scenes.length > 1 &&
              scenes.map(({ title }, index) => (
                <button
                  key={index}
                  type="button"
                  class="button quiet"
                  aria-pressed={index === at}
                  onClick={() => choose(index)}
                >
                  {title}
                </button>
              ))}
            {dealer &&
              Object.keys(info.proposals)
                .filter(isGame)
                .map((each) => (
                  <button key={each} type="button" class="button primary" onClick={() => setGame(each)}>
                    {playGame(GAMES[each].title)}
                  </button>
                ))}
          </div>
        </div>
      </div>
      {game && dealer && <DealDialog room={room} game={game} dealer={dealer} onClose={() => setGame(undefined)} />}
    </>
  );
}
