import type { GameInfo } from "../../../generated/operations";
import { Icon } from "../../../kit/Icon";
import { useShellWords } from "../../../kit/i18n/shell";
import { useRoomWords } from "../../i18n/room";
import { Person } from "../../Person";
import { SeatBadge } from "../../SeatBadge";
import { BotOptions, RemoveButton } from "../../setup/controls";
import { useLevelName } from "../../setup/levels";
import { type RoomPeople, seatsOf } from "../people";
import css from "../room.module.css";
import { type Arrangement, FILLER, isBot, levelOf, moved, peopleAt } from "./arrangement";

interface Props {
  tables: Arrangement;
  people: RoomPeople;
}

const seatedAt = (table: string[], { seated }: RoomPeople) =>
  seated(seatsOf({ members: peopleAt(table), bots: table.filter(isBot) }));

export function Summary({ tables, people }: Props) {
  const words = useRoomWords();
  const levelName = useLevelName([]);
  return tables.map((table, number) => (
    <section key={number}>
      <h3>{words.table(number + 1)}</h3>
      <ul class={css.chips} data-part="chips">
        {table.map((sitter, seat) => (
          <li key={seat} data-bot={isBot(sitter)}>
            <Person who={seatedAt(table, people)[seat]} /> <small>{isBot(sitter) && levelName(levelOf(sitter))}</small>
          </li>
        ))}
      </ul>
    </section>
  ));
}

interface EditorProps extends Props {
  /** The same tables, less the bots that only make up the numbers. */
  planned: Arrangement;
  groups: string[][];
  rules: GameInfo;
  onChange(tables: Arrangement): void;
}

/** People keep their rows, so that nothing moves under a finger or loses the focus. */
export function TablesEditor({ planned, tables, groups, rules, people, onChange }: EditorProps) {
  const words = useRoomWords();
  const shell = useShellWords();
  const most = Math.max(...rules.players);
  const replace = (number: number, by: string[]) => onChange(planned.map((old, at) => (at === number ? by : old)));
  return (
    <>
      <ul class="shell-seats">
        {groups.map((group) => {
          const at = tables.findIndex((table) => table.includes(group[0] ?? ""));
          return (
            <li key={group.join()}>
              <label class={css.place}>
                <span class={css.sitters}>
                  {group.map((member) => (
                    <Person key={member} who={people.who(member)} />
                  ))}
                </span>
                <select
                  class="input"
                  value={at}
                  onChange={({ currentTarget: { value } }) => onChange(moved(planned, group, Number(value), most))}
                >
                  {tables.map((table, number) => (
                    <option
                      key={number}
                      value={number}
                      disabled={number !== at && peopleAt(table).length + group.length > most}
                    >
                      {words.table(number + 1)}
                    </option>
                  ))}
                  <option value={tables.length}>{words.newTable}</option>
                  <option value={-1}>{words.watches}</option>
                </select>
              </label>
            </li>
          );
        })}
      </ul>
      {tables.map((table, number) => (
        <section key={number} class="shell-seats">
          <h3>
            {words.table(number + 1)} · {words.players(table.length)}
          </h3>
          {table.map(
            (sitter, seat) =>
              isBot(sitter) && (
                <div key={seat} class="shell-row">
                  <SeatBadge kind="bot" face={seatedAt(table, people)[seat]?.face} isNamed />
                  <select
                    class="input"
                    aria-label={`${words.table(number + 1)}, ${shell.seat(seat + 1)}`}
                    value={sitter}
                    onChange={({ currentTarget }) =>
                      replace(
                        number,
                        table.map((old, at) => (at === seat ? currentTarget.value : old)),
                      )
                    }
                  >
                    <BotOptions info={rules} />
                  </select>
                  {rules.players.includes(table.length - 1) && (
                    <RemoveButton
                      label={shell.removeSeat(seat + 1)}
                      onClick={() =>
                        replace(
                          number,
                          table.filter((_, at) => at !== seat),
                        )
                      }
                    />
                  )}
                </div>
              ),
          )}
          {table.length < most && (
            <button type="button" class="button" onClick={() => replace(number, [...table, FILLER])}>
              <Icon name="bot" />
              {words.addBot(tables.length > 1 ? number + 1 : undefined)}
            </button>
          )}
        </section>
      ))}
    </>
  );
}
