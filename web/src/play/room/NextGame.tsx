import { useState } from "preact/hooks";
import { ActionButton } from "../../kit/ActionButton";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import { can } from "../../link/way";
import { GAMES, type GameName, isGame } from "../games";
import { useRoomWords } from "../i18n/room";
import { WithFaces } from "../Person";
import { act, dealerHere, type RoomProps } from "./acting";
import { BoxGames } from "./BoxGames";
import type { Mine } from "./connection";
import { DealDialog } from "./deal/DealDialog";
import { isPlaying } from "./deal/LeftOut";
import { useRoomPeople } from "./people";
import css from "./room.module.css";

/** The games, for whoever chooses them; for the others, whom they are waiting for. */
export function NextGame({ room }: RoomProps) {
  const words = useRoomWords();
  const shell = useShellWords();
  const { info, mine } = room;
  const { who, everyone } = useRoomPeople(info);
  const [chosen, choose] = useState<GameName>();
  const dealer = dealerHere(room);
  const heir = mine.find(({ member }) => member === info.heir);
  const [me] = mine;
  const nameOf = ({ member }: Mine) => isolate(who(member).name);
  const neighbours = mine.filter((each) => isPlaying(info, each));
  const free = mine.filter((each) => !neighbours.includes(each) && !each.sits_out && !info.ready.includes(each.member));
  return (
    <section class="panel shell-stack">
      <h2>{dealer ? words.chooseGame : words.nextGame}</h2>
      {dealer ? (
        <div class={css.games}>
          {Object.keys(info.proposals)
            .filter(isGame)
            .map((game) => {
              const { title, Cover } = GAMES[game];
              return (
                <button key={game} type="button" aria-label={shell.playGame(title)} onClick={() => choose(game)}>
                  <Cover />
                  {title}
                </button>
              );
            })}
        </div>
      ) : (
        <p role="status">
          <WithFaces people={everyone}>
            {info.dealer ? words.isChoosing(isolate(who(info.dealer).name)) : words.hostAway}
          </WithFaces>
        </p>
      )}
      {dealer && <BoxGames room={room} />}
      {neighbours.length > 0 && free.length > 0 && (
        <p class="shell-hint">{words.waitsForScreen(free.map(nameOf), neighbours.map(nameOf))}</p>
      )}
      {me && !dealer && !info.dealer && (
        <ActionButton class="primary" action={() => act(info, me, "stand-in")}>
          {words.standIn}
        </ActionButton>
      )}
      {heir && !can.sleep && (
        <ActionButton action={() => act(info, heir, "host", { member: heir.member })}>{words.inherit}</ActionButton>
      )}
      {mine.map((each) => (
        <ActionButton
          key={each.member}
          class={each.sits_out ? "" : `quiet ${css.aside}`}
          action={() => act(info, each, "sit-out", { out: !each.sits_out })}
        >
          {words[each.sits_out ? "dealIn" : "sitOut"](mine.length > 1 ? nameOf(each) : undefined)}
        </ActionButton>
      ))}
      {chosen && dealer && <DealDialog room={room} game={chosen} dealer={dealer} onClose={() => choose(undefined)} />}
    </section>
  );
}
