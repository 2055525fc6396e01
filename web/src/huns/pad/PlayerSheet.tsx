import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { usePadWords } from "../i18n/pad";
import { SYMBOLS, signed } from "../model";
import { LINE_ICONS } from "../score/Breakdown";
import { useWording } from "../wording";
import css from "./pad.module.css";
import { Stepper } from "./Stepper";
import { CARD_LINES, type Counts, pointsEach, type Sheet, symbolCounts } from "./sheet";

interface Props {
  seat: number;
  players: number;
  sheet: Sheet;
  /** A narrow screen shows one sheet. */
  chosen: boolean;
  /** In a room, its player is a member, so no name is typed. */
  isInRoom: boolean;
  onChange(sheet: Sheet): void;
}

export function PlayerSheet({ seat, players, sheet, chosen, isInRoom, onChange }: Props) {
  const { words, people } = useWording();
  const pad = usePadWords();
  const { name, counts } = sheet;
  const each = pointsEach(players);
  const { same, different } = symbolCounts(counts);
  const bound = (key: keyof Counts) => ({
    value: counts[key],
    onChange: (count: number) => onChange({ ...sheet, counts: { ...counts, [key]: count } }),
  });
  return (
    <fieldset class={`panel ${css.sheet}`} aria-label={people[seat]?.name} data-chosen={chosen}>
      {!isInRoom && (
        <input
          class="input"
          dir="auto"
          maxLength={48}
          autocomplete="off"
          aria-label={pad.nameOf(seat + 1)}
          placeholder={pad.nameOf(seat + 1)}
          value={name}
          onInput={({ currentTarget }) => onChange({ name: currentTarget.value, counts })}
        />
      )}
      {CARD_LINES.map((line) => (
        <Stepper
          key={line}
          label={words.lines[line]}
          icon={<Icon name={LINE_ICONS[line]} />}
          hint={pad.each(signed(each[line]))}
          {...bound(line)}
        />
      ))}
      <h2>
        {words.lines.wagons} <small>{pad.each(signed(each.wagons))}</small>
      </h2>
      {SYMBOLS.map((symbol) => (
        <Stepper key={symbol} label={pad.symbols[symbol]} icon={<Emblem symbol={symbol} />} {...bound(symbol)} />
      ))}
      <p>
        <span>
          {words.lines.symbols}
          {same > 0 && <small>{same >= different ? words.alike(same) : words.different(different)}</small>}
        </span>
        <b>{signed(Math.max(same, different))}</b>
      </p>
    </fieldset>
  );
}
