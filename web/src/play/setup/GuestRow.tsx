import type { GameInfo } from "../../generated/operations";
import { useShellWords } from "../../kit/i18n/shell";
import { can } from "../../link/way";
import { SeatBadge } from "../SeatBadge";
import { BotOptions, RemoveButton } from "./controls";
import { type Guest, isBot } from "./plan";
import css from "./setup.module.css";

interface Props {
  /** From 1, as people count. */
  number: number;
  guest: Guest;
  info: GameInfo;
  onChange(guest: Guest): void;
  onRemove?: () => void;
}

export function GuestRow({ number, guest, info, onChange, onRemove }: Props) {
  const words = useShellWords();
  return (
    <li class={css.seat}>
      <SeatBadge kind={isBot(guest) ? "bot" : guest.who === "here" ? "person" : "open"} />
      <div class={css.choice}>
        <select
          class="input"
          aria-label={words.seat(number)}
          value={guest.who}
          onChange={(event) => onChange({ ...guest, who: event.currentTarget.value })}
        >
          <BotOptions info={info} />
          <option value="here">{words.here}</option>
          <option value="friend" disabled={!can.invite}>
            {words.friend}
          </option>
        </select>
        {onRemove && <RemoveButton label={words.removeSeat(number)} onClick={onRemove} />}
      </div>
      {guest.who === "here" && (
        <input
          class="input"
          dir="auto"
          autocomplete="off"
          aria-label={words.nameAt(number)}
          placeholder={words.player(number)}
          value={guest.name}
          onInput={(event) => onChange({ ...guest, name: event.currentTarget.value })}
        />
      )}
    </li>
  );
}
