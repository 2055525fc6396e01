import { spokenDuration } from "../../kit/duration";
import { useLanguage } from "../../kit/i18n";
import { useShellWords } from "../../kit/i18n/shell";
import { can } from "../../link/way";
import type { GameOptions, OptionsProps } from "../game";
import { GAMES, type GameName, useGameModule } from "../games";
import { isSlow } from "../pace";
import { Pace } from "./Pace";

const TURN_SECONDS = [30, 60, 120, 300, 3600, 86_400];
const SLOW_TURN_SECONDS = [1, 2, 3, 7].map((days) => days * 86_400);

interface TimerProps {
  seconds: number;
  offered: number[];
  onChange(seconds: number | null): void;
}

function TurnTimer({ seconds, offered, onChange }: TimerProps) {
  const words = useShellWords();
  const language = useLanguage();
  const choices = [...new Set([0, ...offered, seconds])].sort((a, b) => a - b);
  return (
    <div class="field">
      <label class="field">
        {words.turnTimer}
        <select class="input" value={seconds} onChange={(event) => onChange(Number(event.currentTarget.value) || null)}>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {choice ? spokenDuration(choice, language) : words.noTimer}
            </option>
          ))}
        </select>
      </label>
      {seconds > 0 && <p class="shell-hint">{words.timerHint}</p>}
    </div>
  );
}

interface Props extends Omit<OptionsProps, "locked"> {
  game: GameName;
  /** Whether to offer the turn timer, which needs two people. */
  timed: boolean;
  /** Whether to offer the pace with it, and the game's ways to play. */
  paced?: boolean;
  locked?: boolean;
}

/** The game's own options, then the table's. */
export function OptionsPanel({ game, options, seats, names, onChange, timed, paced = true, locked = false }: Props) {
  const words = useShellWords();
  const { Ways, Options, Pack } = useGameModule(game).value ?? {};
  const change = (changed: GameOptions) => onChange({ ...options, ...changed });
  const hasTimer = timed && GAMES[game].hasTurns;
  if (!Options && !Pack && !hasTimer) return null;
  return (
    <section class="panel">
      <h2>{words.options}</h2>
      <fieldset class="shell-stack" disabled={locked}>
        {hasTimer && paced && <Pace options={options} onChange={onChange} />}
        {paced && Ways && <Ways options={options} seats={seats} onChange={onChange} />}
        {Options && <Options options={options} seats={seats} names={names} locked={locked} onChange={change} />}
        {/* A browser that hosts does not keep time over days. */}
        {hasTimer && (can.invite || !isSlow(options)) && (
          <TurnTimer
            offered={isSlow(options) ? SLOW_TURN_SECONDS : TURN_SECONDS}
            seconds={Number(options.turn_seconds)}
            onChange={(seconds) => onChange({ ...options, turn_seconds: seconds })}
          />
        )}
      </fieldset>
      {Pack && <Pack options={options} players={seats.length} locked={locked} onChange={change} />}
    </section>
  );
}
