import { useEffect, useMemo, useReducer } from "preact/hooks";
import { clockFace } from "../../kit/duration";
import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { playSound } from "../../kit/sound";
import type { SessionProps } from "./session";
import css from "./table.module.css";

const URGENT_SECONDS = 10;
const AUDIBLE_SECONDS = 5;

/** The turn timer, counted down here from what the server last said. */
export function Countdown({ session: { table, legal } }: SessionProps) {
  const words = useShellWords();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const ends = useMemo(() => performance.now() + (table.turn_left_ms ?? 0), [table]);
  const left = Math.max(0, ends - performance.now());
  const seconds = Math.ceil(left / 1000);
  const mine = legal.length > 0;
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => redraw(), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  useEffect(() => {
    if (mine && seconds > 0 && seconds <= AUDIBLE_SECONDS) playSound("tick");
  }, [seconds]);
  return (
    <span
      class={css.countdown}
      role="timer"
      aria-label={words.turnTimer}
      data-mine={mine}
      data-urgent={seconds <= URGENT_SECONDS}
    >
      <Icon name="clock" />
      {clockFace(seconds)}
    </span>
  );
}
