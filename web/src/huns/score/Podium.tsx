import type { Score } from "../../generated/huns";
import { Face } from "../../kit/face/Face";
import { Name } from "../../kit/Name";
import { inColourOf } from "../../play/Person";
import { Cube } from "../art/Cube";
import { Icon } from "../art/Icon";
import { Steppe } from "../art/Steppe";
import { COLOURS } from "../model";
import { Points } from "../story/trips";
import { useWording } from "../wording";
import { type Column, LINE_ICONS } from "./Breakdown";
import type { Count } from "./count";
import css from "./ending.module.css";

const CONFETTI = 25;

function Confetti() {
  return (
    <div class={css.confetti} aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <span key={index} style={{ left: `${(index * 37) % 97}%`, "--late": (index * 7) % 11 }}>
          <Cube colour={COLOURS[index % COLOURS.length] ?? "any"} />
        </span>
      ))}
    </div>
  );
}

/** Each player on a pillar, which rises as the lines are counted. The winners get a crown. */
export function Podium({ columns, count, caption }: { columns: Column[]; count: Count; caption: string }) {
  const { words, people } = useWording();
  const { kinds, counted, isDone, skip } = count;
  const kind = isDone ? undefined : kinds[counted - 1];
  const after = ({ lines }: Score, steps: number) =>
    lines.reduce((sum, line) => sum + (kinds.slice(0, steps).includes(line.kind) ? line.points : 0), 0);
  const highest = Math.max(1, ...columns.flatMap(({ score }) => kinds.map((_, step) => after(score, step + 1))));
  return (
    <div class={css.podium} data-part="podium" data-done={isDone}>
      <Steppe progress={(counted + Number(isDone)) / (kinds.length + 1)} />
      <div class={css.caption}>
        <p key={kind}>
          {kind && <Icon name={LINE_ICONS[kind]} />}
          {kind ? words.lines[kind] : isDone ? caption : words.gameOver}
        </p>
        {!isDone && (
          <button type="button" class="button" onClick={skip}>
            {words.skip}
          </button>
        )}
      </div>
      <ul>
        {columns.map(({ seat, score, winner, resigned }) => {
          const total = isDone ? score.total : after(score, counted);
          const gain = score.lines.find((line) => line.kind === kind)?.points;
          const style = { ...inColourOf(people[seat]), "--height": Math.max(0, total) / highest };
          return (
            <li key={seat} style={style} data-winner={isDone && winner}>
              <span class={css.nameplate}>
                <Name>{people[seat]?.label}</Name>
                {resigned && <small>{words.resigned}</small>}
              </span>
              <span class={css.pillar}>
                <b key={total} data-total={seat}>
                  {total}
                </b>
                <span class={css.head}>
                  {isDone && winner && <Icon name="most" />}
                  {gain ? <Points key={kind} gain={gain} /> : null}
                  <Face face={people[seat]?.face ?? null} />
                </span>
              </span>
            </li>
          );
        })}
      </ul>
      {isDone && columns.some(({ winner }) => winner) && <Confetti />}
    </div>
  );
}
