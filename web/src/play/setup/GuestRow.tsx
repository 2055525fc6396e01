import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../generated/operations";
import { useShellWords } from "../../kit/i18n/shell";
import { can } from "../../link/way";
import { BotOptions, RemoveButton } from "./controls";
import type { Guest } from "./plan";
import css from "./setup.module.css";

interface Props {
  /** From 1, as people count. */
  number: number;
  guest: Guest;
  /** Heads the row. */
  badge: ComponentChildren;
  /** What someone at this screen is called if they give no name. */
  unnamed?: string;
  info: GameInfo;
  onChange(guest: Guest): void;
  onRemove?: () => void;
}

export function GuestRow({ number, guest, badge, unnamed, info, onChange, onRemove }: Props) {
  const words = useShellWords();
  return (
    <li class={css.seat}>
      {badge}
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
          placeholder={unnamed}
          value={guest.name}
          onInput={(event) => onChange({ ...guest, name: event.currentTarget.value })}
        />
      )}
    </li>
  );
}
