import { Emblem } from "../art/Emblem";
import { useRulesWords } from "../i18n/rules";
import type { WagonSymbol } from "../model";
import { signed } from "../model";
import css from "./rules.module.css";

const PLAYERS = [2, 3, 4];
const EXAMPLE_PLAYERS = 3;
const EXAMPLE_WAGONS: WagonSymbol[] = ["bow", "bow", "horse", "sun"];

/** The points for one of each thing, by the number of players. */
const POINTS = {
  wagon: (players: number) => players,
  treasure: (players: number) => players,
  raid: () => 1,
  filled: () => 1,
  unfilled: () => -1,
  fled: (players: number) => -players,
};
type Line = keyof typeof POINTS;
const LINES = Object.keys(POINTS) as Line[];
const EXAMPLE: Record<Line, number> = { wagon: 4, treasure: 1, raid: 2, filled: 1, unfilled: 1, fled: 1 };

interface ByPlayersProps {
  corner: string;
  column(players: number): string | number;
  rows: [label: string, cell: (players: number) => string | number][];
}

function ByPlayers({ corner, column, rows }: ByPlayersProps) {
  return (
    <table>
      <thead>
        <tr>
          {[corner, ...PLAYERS.map(column)].map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, cell]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {PLAYERS.map((players) => (
              <td key={players}>{cell(players)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SetupTable() {
  const { setup } = useRulesWords();
  return (
    <ByPlayers
      corner={setup.players}
      column={(players) => players}
      rows={[
        [setup.cubes, (players) => 16 + 2 * players],
        [setup.cards, (players) => 8 + players],
      ]}
    />
  );
}

export function PointsTable() {
  const { end } = useRulesWords();
  return (
    <ByPlayers
      corner={end.what}
      column={end.players}
      rows={LINES.map((line) => [end.lines[line], (players) => signed(POINTS[line](players))])}
    />
  );
}

export function ExampleTable() {
  const { example } = useRulesWords();
  const rows = [
    ...LINES.map((line) => ({ line, points: EXAMPLE[line] * POINTS[line](EXAMPLE_PLAYERS) })),
    { line: "symbols" as const, points: new Set(EXAMPLE_WAGONS).size },
  ];
  return (
    <table>
      <tbody>
        {rows.map(({ line, points }) => (
          <tr key={line}>
            <th scope="row">
              {example.lines[line]}
              {line === "wagon" && (
                <span class={css.emblems}>
                  {EXAMPLE_WAGONS.map((symbol, index) => (
                    <Emblem key={index} symbol={symbol} />
                  ))}
                </span>
              )}
            </th>
            <td>{signed(points)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{example.total}</th>
          <td>{rows.reduce((total, { points }) => total + points, 0)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
