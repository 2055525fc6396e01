import type { GameInfo } from "../../generated/operations";
import { Icon } from "../../kit/Icon";
import { useLevelName } from "./levels";
import { isOffered } from "./plan";

/** `chosen` is listed even if it is not on offer, since a program may have laid the table. */
export function BotOptions({ info, chosen }: { info: Pick<GameInfo, "bots" | "light">; chosen?: string }) {
  const nameOf = useLevelName(info.light);
  const styled = chosen?.match(/^bot:(.+:.+)/)?.slice(1) ?? [];
  return [...new Set([...info.bots, ...styled])]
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
