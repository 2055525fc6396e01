import { usePaceWords } from "../i18n/pace";
import css from "./defaults.module.css";
import type { Session } from "./session";

interface Props extends Pick<Session, "table" | "you" | "online" | "send"> {
  isExplained?: boolean;
}

/** A slow game's player chooses whether small questions in others' turns wait for them. */
export function Defaults({ table, you, online, send, isExplained }: Props) {
  const words = usePaceWords();
  const plays = table.status === "playing" && you.seats.some((seat) => !table.seats[seat]?.resigned);
  if (you.defaults === undefined || !plays) return null;
  return (
    <div data-part="defaults">
      <label class={css.choice} title={words.defaultsHint}>
        <input
          type="checkbox"
          checked={you.defaults}
          disabled={!online}
          onChange={({ currentTarget }) => send({ type: "defaults", on: currentTarget.checked })}
        />
        {words.defaults}
      </label>
      {isExplained && <p class="shell-hint">{words.defaultsHint}</p>}
    </div>
  );
}
