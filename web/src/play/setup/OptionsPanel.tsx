import { spokenDuration } from "../../kit/duration";
import { useLanguage } from "../../kit/i18n";
import { useShellWords } from "../../kit/i18n/shell";
import type { GameOptions, OptionsProps } from "../game";
import { GAMES, type GameName, useGameModule } from "../games";

const TURN_SECONDS = [30, 60, 120, 300, 3600, 86_400];

function TurnTimer({ seconds, onChange }: { seconds: number; onChange(seconds: number | null): void }) {
  const words = useShellWords();
  const language = useLanguage();
  const choices = [...new Set([0, ...TURN_SECONDS, seconds])].sort((a, b) => a - b);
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
  locked?: boolean;
}

/** The game's own options, then the table's. */
export function OptionsPanel({ game, options, seats, names, onChange, timed, locked = false }: Props) {
  const words = useShellWords();
  const { Options, Pack } = useGameModule(game).value ?? {};
  const change = (changed: GameOptions) => onChange({ ...options, ...changed });
  const hasTimer = timed && GAMES[game].hasTurns;
  if (!Options && !Pack && !hasTimer) return null;
  return (
    <section class="panel">
      <h2>{words.options}</h2>
      <fieldset class="shell-stack" disabled={locked}>
        {Options && <Options options={options} seats={seats} names={names} locked={locked} onChange={change} />}
        {hasTimer && (
          <TurnTimer
            seconds={Number(options.turn_seconds)}
            onChange={(seconds) => onChange({ ...options, turn_seconds: seconds })}
          />
        )}
      </fieldset>
      {Pack && <Pack options={options} players={seats.length} locked={locked} onChange={change} />}
    </section>
  );
}
