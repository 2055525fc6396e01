import type { RoomInfo } from "../../../generated/rooms";
import { useTelevisionWords } from "../../i18n/television";
import { Crown, Roll } from "../../show/Roll";
import { useRoomPeople } from "../people";
import css from "./standings.module.css";

export function EveningWinners({ info }: { info: RoomInfo }) {
  const words = useTelevisionWords().evening;
  const { who } = useRoomPeople(info);
  const { winners = [], overall = [], is_now } = info.evening ?? {};
  if (winners.length === 0) return null;
  const figure = words.wins(overall[0]?.wins ?? 0);
  return (
    <div class={css.winners} data-part="winners">
      <h3>
        <Crown /> {words[is_now ? "winners" : "lastWinners"](winners.length)}
      </h3>
      <Roll placings={winners.map((member) => ({ who: who(member), figure }))} />
      <p class="shell-hint">{words.rule}</p>
    </div>
  );
}
