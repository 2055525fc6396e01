import { useState } from "preact/hooks";
import type { Reacted } from "../../generated/talk";
import { LineIcon } from "../../kit/Icon";
import { lookUp } from "../../kit/i18n";
import { isolate } from "../../kit/Name";
import { ProblemText } from "../../kit/Problem";
import { Person } from "../Person";
import { usePanelWords } from "./i18n/panel";
import css from "./panel.module.css";
import type { Place } from "./place";
import { REACTIONS } from "./reactions";

/** Well past a message's limit, which the home explains, and well short of the socket's, which would close it. */
const MOST_TYPED = 2000;
const SEND = "M4 12L3 4l18 8-18 8 1-8h8";

export function Composer({ place: { chat, voices }, onReact }: { place: Place; onReact?(): void }) {
  const words = usePanelWords();
  const { reactions } = words;
  const [chosen, choose] = useState(0);
  const voice = voices[chosen] ?? voices[0];
  const problem = chat.problem.value;
  const label = voices.length > 1 ? words.messageFrom(isolate(voice?.who.name)) : words.message;

  function say(event: Event) {
    event.preventDefault();
    if (chat.draft.value.trim() && !chat.isSending.value)
      chat.send({ type: "say", text: chat.draft.value, ...voice?.from });
  }

  function react(reaction: Reacted["reaction"]) {
    chat.send({ type: "react", reaction, ...voice?.from });
    if (!chat.problem.value) onReact?.();
  }

  return (
    <div class={css.composer}>
      {voices.length > 1 && (
        <fieldset class={css.voices} aria-label={words.whoSpeaks}>
          {voices.map((each, at) => (
            <button key={at} type="button" class="button" aria-pressed={each === voice} onClick={() => choose(at)}>
              <Person who={each.who} />
            </button>
          ))}
        </fieldset>
      )}
      <div class={css.reactions}>
        {(Object.keys(REACTIONS) as Reacted["reaction"][]).map((each) => (
          <button
            key={each}
            type="button"
            class="button quiet icon"
            aria-label={reactions[each]}
            title={reactions[each]}
            onClick={() => react(each)}
          >
            {REACTIONS[each]}
          </button>
        ))}
      </div>
      {problem && (
        <p class="shell-problem" role="alert">
          {lookUp(words.refusals, problem.code) ?? <ProblemText problem={problem} />}
        </p>
      )}
      <form class="shell-row" onSubmit={say}>
        <input
          class="input"
          dir="auto"
          autocomplete="off"
          enterKeyHint="send"
          maxLength={MOST_TYPED}
          aria-label={label}
          placeholder={label}
          readOnly={chat.isSending.value}
          value={chat.draft.value}
          onInput={(event) => {
            chat.draft.value = event.currentTarget.value;
          }}
        />
        <button type="submit" class="button primary icon" aria-label={words.send}>
          <LineIcon path={SEND} />
        </button>
      </form>
    </div>
  );
}
