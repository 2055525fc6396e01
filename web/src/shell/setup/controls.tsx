import type { GameName } from "../games";
import { Icon } from "../Icon";
import { useLevelName } from "./levels";
import { isOffered } from "./plan";

/** `chosen` is listed even if it is not on offer, since a program may have laid the table. */
export function BotOptions({ game, levels, chosen }: { game?: GameName; levels: string[]; chosen?: string }) {
  const nameOf = useLevelName(game);
  return levels
    .filter((level) => isOffered(level) || chosen === `bot:${level}`)
    .map((level) => (
      <option key={level} value={`bot:${level}`}>
        {nameOf(level)}
      </option>
    ));
}

export function RemoveButton({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" class="button quiet icon" aria-label={label} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}
