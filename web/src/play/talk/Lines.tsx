import { useLayoutEffect, useRef } from "preact/hooks";
import { Face } from "../../kit/face/Face";
import { useDates } from "../../kit/i18n/dates";
import { Name } from "../../kit/Name";
import { usePeopleOf } from "../names";
import { usePanelWords } from "./i18n/panel";
import { isMuted, markRead, readUpTo } from "./kept";
import css from "./panel.module.css";
import type { Place } from "./place";

const NEAR_END_PX = 40;

function When({ ms }: { ms: number }) {
  const isToday = new Date(ms).toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ day: "numeric", month: "short" } as const);
  return <time>{useDates({ ...day, hour: "numeric", minute: "2-digit" }).format(ms)}</time>;
}

export function Lines({ place: { id, chat } }: { place: Place }) {
  const words = usePanelWords();
  const peopleOf = usePeopleOf();
  const lines = chat.lines.value.filter(({ speaker, mine }) => mine || !isMuted(chat.circle, speaker));
  const last = lines.at(-1);
  const readBefore = useRef(readUpTo(id)).current;
  const list = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current || last?.mine) list.current?.scrollTo(0, list.current.scrollHeight);
    markRead(id, last?.at_ms ?? 0);
  }, [last?.at_ms, lines.length]);
  return (
    <div
      ref={list}
      class={css.lines}
      role="log"
      aria-label={words.messages}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      }}
    >
      {!last && <p class="shell-hint">{words.nothingYet}</p>}
      {lines.map(({ at_ms, speaker, text, mine }) => (
        <div key={at_ms} class={css.line} data-new={!mine && at_ms > readBefore}>
          <Face face={speaker.face} />
          <div class={css.said}>
            <Name>{peopleOf([speaker])[0]?.label}</Name> <When ms={at_ms} />
          </div>
          <p class="user-text" dir="auto">
            {text}
          </p>
        </div>
      ))}
    </div>
  );
}
