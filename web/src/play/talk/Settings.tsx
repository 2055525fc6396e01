import { isolate } from "../../kit/Name";
import { usePeopleOf } from "../names";
import { Person } from "../Person";
import { usePanelWords } from "./i18n/panel";
import { isMuted, setMuted } from "./kept";
import css from "./panel.module.css";
import type { Place } from "./place";

/** Muting whoever has been heard, and the host's switch. */
export function Settings({ place: { chat, isHost, members } }: { place: Place }) {
  const words = usePanelWords();
  const { circle } = chat;
  const isOn = chat.isOn.value;
  const reactors = chat.reactors.value.filter(({ ids }) => members?.some(({ member }) => member === ids[0]) ?? true);
  const heard = [...reactors, ...chat.lines.value.filter(({ mine }) => !mine).map(({ speaker }) => speaker)];
  const others = [...new Map(heard.map((speaker) => [speaker.ids[0], speaker])).values()];
  const people = usePeopleOf()(others);
  const toggle = isHost && (
    <button type="button" class="button" onClick={() => chat.send({ type: "allow_talk", on: !isOn })}>
      {!isOn ? words.turnOn : members ? words.turnOffInRoom : words.turnOff}
    </button>
  );
  if (!isOn) return toggle || null;
  if (!isHost && others.length === 0) return null;
  return (
    <details class={css.settings}>
      <summary>{words.settings(others.filter((each) => isMuted(circle, each)).length)}</summary>
      <div class="shell-stack">
        {others.map((speaker, at) => {
          const muted = isMuted(circle, speaker);
          const action = muted ? words.unmute : words.mute;
          return (
            <div key={speaker.ids[0]} class="shell-row">
              <Person who={people[at]} />
              <button
                type="button"
                class="button"
                aria-label={`${action} ${isolate(people[at]?.name)}`}
                onClick={() => setMuted(circle, speaker, !muted)}
              >
                {action}
              </button>
            </div>
          );
        })}
        {others.length > 0 && <p class="shell-hint">{words.muteHint}</p>}
        {toggle}
      </div>
    </details>
  );
}
