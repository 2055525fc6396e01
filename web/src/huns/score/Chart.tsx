import { Name } from "../../kit/Name";
import { inColourOf, Person } from "../../play/Person";
import { useScoreWords } from "../i18n/score";
import { useWording } from "../wording";
import css from "./score.module.css";

const [WIDTH, HEIGHT] = [340, 210];
const PLOT = { left: 30, right: WIDTH - 10, top: 20, bottom: HEIGHT - 32 };

/** By seat: a disc, a square, a triangle and a diamond. Each also has its own dashes. */
const MARKS = ["m-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0", "m-3.5-3.5h7v7h-7z", "m0-5 5 8.5h-10z", "m0-5 5 5-5 5-5-5z"];

function ticks(low: number, high: number, most: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100].find((each) => (high - low) / each <= most) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

function Series({ seat, points, marked }: { seat: number; points: string[]; marked: string[] }) {
  const { people } = useWording();
  return (
    <g class={css.series} data-series={seat} style={inColourOf(people[seat])}>
      <polyline points={points.join(" ")} />
      <path d={marked.map((point) => `M${point}${MARKS[seat]}`).join("")} />
    </g>
  );
}

/** Scores after each round. Screen readers get a table in its place. */
export function Chart({ rounds }: { rounds: number[][] }) {
  const { people, words } = useWording();
  const { byRound, round, points } = useScoreWords();
  const levels = ticks(Math.min(0, ...rounds.flat()), Math.max(1, ...rounds.flat()), 6);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const x = (number: number) => PLOT.left + ((PLOT.right - PLOT.left) * number) / rounds.length;
  const y = (score: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (score - low)) / (high - low);
  const numbered = ticks(0, rounds.length, 14).filter((number) => number > 0 && number <= rounds.length);
  return (
    <div class={css.chart}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <text x="0" y="9">
          {points}
        </text>
        {levels.map((level) => (
          <g key={level} transform={`translate(0 ${y(level)})`}>
            <line x1={PLOT.left} x2={PLOT.right} data-zero={level === 0} />
            <text x={PLOT.left - 6} y="4" text-anchor="end">
              {String(level).replace("-", "−")}
            </text>
          </g>
        ))}
        {numbered.map((number) => (
          <text key={number} x={x(number)} y={PLOT.bottom + 16} text-anchor="middle">
            {number}
          </text>
        ))}
        <text x={WIDTH / 2} y={HEIGHT - 2} text-anchor="middle">
          {round}
        </text>
        {people.map((_, seat) => {
          const line = [0, ...rounds.map((scores) => scores[seat] ?? 0)].map((score, at) => `${x(at)},${y(score)}`);
          const marked = line.filter((_, at) => numbered.includes(at) || at === rounds.length);
          return <Series key={seat} seat={seat} points={line} marked={marked} />;
        })}
      </svg>
      <ul aria-hidden="true">
        {people.map((who, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 44 12" aria-hidden="true">
              <Series seat={seat} points={["0,6", "44,6"]} marked={["22,6"]} />
            </svg>
            <Person who={who} />
            <b>{words.pts(rounds.at(-1)?.[seat] ?? 0)}</b>
          </li>
        ))}
      </ul>
      <div class="visually-hidden">
        <table>
          <caption>{byRound}</caption>
          <thead>
            <tr>
              <th scope="col">{round}</th>
              {people.map(({ name }, seat) => (
                <th key={seat} scope="col">
                  <Name>{name}</Name>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.map((scores, index) => (
              <tr key={index}>
                <th scope="row">{index + 1}</th>
                {scores.map((score, seat) => (
                  <td key={seat}>{score}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
