import { useState } from "preact/hooks";
import { ActionButton } from "../../kit/ActionButton";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import { GAMES, type GameName, isGame } from "../games";
import { useRoomWords } from "../i18n/room";
import { act, type RoomProps } from "./acting";
import { DealDialog } from "./deal/DealDialog";
import { useMemberName } from "./memberName";
import css from "./room.module.css";

/** The games, for whoever chooses them; for the others, whom they are waiting for. */
export function NextGame({ room }: RoomProps) {
  const words = useRoomWords();
  const shell = useShellWords();
  const { info, mine } = room;
  const nameOf = useMemberName(info);
  const [chosen, choose] = useState<GameName>();
  const dealer = mine.find(({ member, host }) => host || member === info.dealer);
  const heir = mine.find(({ member }) => member === info.heir);
  const [me] = mine;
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
        <p role="status">{info.dealer ? words.isChoosing(isolate(nameOf(info.dealer))) : words.hostAway}</p>
      )}
      {me && !dealer && !info.dealer && (
        <ActionButton class="primary" action={() => act(info, me, "stand-in")}>
          {words.standIn}
        </ActionButton>
      )}
      {heir && (
        <ActionButton action={() => act(info, heir, "host", { member: heir.member })}>{words.inherit}</ActionButton>
      )}
      {mine.map((each) => (
        <ActionButton
          key={each.member}
          class={each.sits_out ? "" : `quiet ${css.aside}`}
          action={() => act(info, each, "sit-out", { out: !each.sits_out })}
        >
          {words[each.sits_out ? "dealIn" : "sitOut"](mine.length > 1 ? isolate(nameOf(each.member)) : undefined)}
        </ActionButton>
      ))}
      {chosen && dealer && <DealDialog room={room} game={chosen} dealer={dealer} onClose={() => choose(undefined)} />}
    </section>
  );
}
