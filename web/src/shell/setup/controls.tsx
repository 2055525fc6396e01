import { Icon } from "../Icon";
import { lookUp, useShellWords } from "../words";

export function BotOptions({ levels }: { levels: string[] }) {
  const words = useShellWords();
  return levels.map((level) => (
    <option key={level} value={`bot:${level}`}>
      {lookUp(words.bots, level) ?? level}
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
