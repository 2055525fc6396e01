import { Icon } from "../Icon";
import { lookUp, useShellWords } from "../words";
import { isOffered } from "./plan";

/** `chosen` is listed even if it is not on offer, since a program may have laid the table. */
export function BotOptions({ levels, chosen }: { levels: string[]; chosen?: string }) {
  const words = useShellWords();
  return levels
    .filter((level) => isOffered(level) || chosen === `bot:${level}`)
    .map((level) => (
      <option key={level} value={`bot:${level}`}>
        {lookUp(words.bots, level) ?? words.botName(level)}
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
