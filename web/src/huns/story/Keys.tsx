import { useLayoutEffect, useState } from "preact/hooks";
import type { Board } from "../../generated/huns";
import { type Asking, useAsking } from "../ask/asking";
import { capital, sentWith } from "../ask/foresee";
import { useKeyWords } from "../i18n/keys";
import { COLOURS } from "../model";
import { readingKeys } from "../Settings";
import { useWording, type Wording } from "../wording";
import css from "./effects.module.css";

const sentences = (parts: string[]) => parts.map((part) => `${capital(part)}.`).join(" ");

function dice(board: Board, wording: Wording, asking: Asking | null): string[] {
  const { words } = wording;
  return COLOURS.flatMap((colour) => {
    const value = board.dice[colour];
    const sent = sentWith(asking, colour, wording);
    return value ? `${words.die(colour, value)}${sent && `. ${sent}`}` : [];
  });
}

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select"));
}

/** Keys that have a screen reader say how things stand, and a button for each, since a reader may keep keys for itself. */
export function Keys({ board, home }: { board: Board; home: number }) {
  const wording = useWording();
  const { words } = wording;
  const own = useKeyWords();
  const asking = useAsking();
  const [isOpen, setOpen] = useState(false);
  const [said, setSaid] = useState({ times: 0, text: "" });
  const say = (parts: string[]) => setSaid(({ times }) => ({ text: sentences(parts), times: times + 1 }));

  const wagons = (seat: number) => board.seats[seat]?.wagons.map((wagon) => wording.wagon(wagon)) ?? [];
  const or = (parts: string[], none: string) => (parts.length ? parts : [none]);
  const readings = [
    { key: "D", name: own.dice, read: () => or(dice(board, wording, asking), own.noDice) },
    { key: own.wagonsKey, name: own.wagons, read: () => or(wagons(home), words.sent(0)) },
    ...board.seats.map(({ score, dispatched, cards, resigned }, seat) => ({
      key: String(seat + 1),
      name: wording.player(seat),
      read: () => [
        words.labelled(wording.player(seat), resigned ? words.resigned : words.points(score.total)),
        ...(dispatched.length ? [words.sent(dispatched.length)] : []),
        ...wagons(seat),
        ...cards.map(({ id, status, off }) =>
          words.labelled(wording.card(id), off ? words.offBy(wording.card(off)) : words.status[status]),
        ),
      ],
    })),
  ];

  const isOn = readingKeys.value;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (!isOn || event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping(event)) return;
      if (document.querySelector("dialog[open]")) return;
      // On a French keyboard, the row of digits types other signs.
      const typed = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toUpperCase();
      const reading = readings.find(({ key }) => key === typed);
      if (event.key === "?") say(readings.map(({ key, name }) => words.labelled(key, name)));
      else if (reading) say(reading.read());
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  return (
    <>
      <details class={css.keys} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{isOn ? own.titleWithKeys : own.title}</summary>
        {isOpen && (
          <>
            {readings.map(({ key, name, read }) => (
              <button key={key} type="button" class="button" onClick={() => say(read())}>
                {name} {isOn && <kbd>{key}</kbd>}
              </button>
            ))}
            <p>{said.text || (isOn && own.advice)}</p>
          </>
        )}
      </details>
      <p class="visually-hidden" aria-live="assertive" data-part="reading">
        <span key={said.times}>{said.text}</span>
      </p>
    </>
  );
}
