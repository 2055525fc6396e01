import type { RoomInfo, Standing } from "../../../generated/rooms";
import { useRoomWords } from "../../i18n/room";
import { Person } from "../../Person";
import { useRoomPeople } from "../people";
import { Swatch } from "./Chart";
import css from "./standings.module.css";

export const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);

interface Props {
  info: RoomInfo;
  lines: Standing[];
  showsChange: boolean;
  mine?: string[];
  /** The members who have a line in the chart, for which this is the key. */
  charted?: string[];
}

export function Ranking({ info, lines, showsChange, mine = [], charted = [] }: Props) {
  const { columns } = useRoomWords();
  const { who } = useRoomPeople(info);
  return (
    <table class={css.ranking} data-part="ranking">
      <thead>
        <tr>
          {[columns.name, columns.played, columns.wins, columns.rating].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ member, played, wins, rating, change }) => (
          <tr key={member} data-mine={mine.includes(member)}>
            <th scope="row">
              <span>
                {charted.length > 0 && <Swatch series={charted.indexOf(member)} who={who(member)} />}
                <Person who={who(member)} />
              </span>
            </th>
            <td>{played}</td>
            <td>{wins}</td>
            <td>
              {rating}
              {showsChange && <small data-up={change > 0}> {change !== 0 && signed(change)}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
