import type { Score, ScoreLine } from "../../generated/huns";
import { Person } from "../../play/Person";
import { Icon, type IconName } from "../art/Icon";
import { signed } from "../model";
import { useWording } from "../wording";
import css from "./score.module.css";

export const LINE_ICONS: Record<ScoreLine["kind"], IconName> = {
  raids: "raid",
  mercenaries: "mercenary",
  unfilled: "fill",
  treasures: "treasure",
  wagons: "wagon",
  fled: "flee",
  symbols: "zones",
  cards: "lead",
};

export interface Column {
  seat: number;
  score: Score;
  winner?: boolean;
  resigned?: boolean;
}

function Cell({ score, line, winner }: Column & { line: ScoreLine | undefined }) {
  const { words } = useWording();
  if (!line?.count) return <td data-winner={winner}>–</td>;
  const symbols = score.same_symbol >= score.different_symbols ? words.alike : words.different;
  return (
    <td data-winner={winner}>
      <b>{signed(line.points)}</b>
      {line.kind !== "cards" && (
        <small>{line.kind === "symbols" ? symbols(line.count) : `${line.count} × ${Math.abs(line.each)}`}</small>
      )}
    </td>
  );
}

/** Scores line by line, one column a player. */
export function Breakdown({ columns }: { columns: Column[] }) {
  const { words, people } = useWording();
  return (
    <table class={css.breakdown}>
      <thead>
        <tr>
          <td />
          {columns.map(({ seat, winner, resigned }) => (
            <th key={seat} scope="col" data-winner={winner}>
              {winner && <Icon name="most" />}
              <Person who={people[seat]} />
              {resigned && <small>{words.resigned}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {columns[0]?.score.lines.map(({ kind }, row) => (
          <tr key={kind}>
            <th scope="row">
              <Icon name={LINE_ICONS[kind]} />
              {words.lines[kind]}
            </th>
            {columns.map((column) => (
              <Cell key={column.seat} {...column} line={column.score.lines[row]} />
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{words.total}</th>
          {columns.map(({ seat, score, winner }) => (
            <td key={seat} data-total={seat} data-winner={winner}>
              {score.total}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
