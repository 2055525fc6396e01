import { isolate } from "../../../kit/Name";
import { inColourOf } from "../../../play/Person";
import { Glyph } from "../../art/Glyph";
import { keyLabel, useKeys } from "../../builder/keys";
import { useTopThatWords } from "../../i18n/table";
import { showsCard, useTimeLeft } from "../clock";
import type { Props } from "../props";
import { Score } from "../Scores";
import { useSoundAt } from "../sounds";
import css from "./real.module.css";

interface BuzzerProps extends Props {
  seat: number;
  /** A `KeyboardEvent.code`. */
  code: string;
  isPressed: boolean;
  onBuzz(seat: number): void;
}

/** It acts as the finger lands, and works while other fingers are on the screen. */
export function Buzzer({ seat, code, isPressed, onBuzz, ...props }: BuzzerProps) {
  const { view, people } = props;
  const words = useTopThatWords();
  const { called, out, tries = 0, wait_ms = 0 } = view.seats[seat] ?? {};
  const wait = Math.ceil((useTimeLeft(view, wait_ms) ?? 0) / 1000);
  const isLive = showsCard(view) && !called && wait === 0;
  const buzz = () => isLive && onBuzz(seat);
  useKeys({ buzz: code }, buzz);
  useSoundAt(String(wait > 0), isLive ? "go" : undefined);
  const [glyph, text] = called
    ? ([out ? "cross" : "tick", out ? words.real.out : words.right] as const)
    : wait > 0
      ? (["hourglass", words.startsIn(wait)] as const)
      : (["hand", tries > 0 ? words.real.again : words.call] as const);
  const key = keyLabel(code, words.keyNames);
  return (
    <div class={css.place} data-seat={seat} style={inColourOf(people[seat])}>
      <button
        type="button"
        class={css.buzzer}
        aria-label={`${text} ${isolate(people[seat]?.name)}`}
        aria-disabled={!isLive}
        aria-keyshortcuts={keyLabel(code, {})}
        data-input="buzz"
        data-pressed={isPressed}
        data-wary={2}
        onPointerDown={(event) => event.button === 0 && buzz()}
        onClick={(event) => event.detail === 0 && buzz()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Glyph name={glyph} />
        {text}
        <kbd>{key}</kbd>
      </button>
      <p>
        <Score {...props} seat={seat} />
      </p>
    </div>
  );
}
