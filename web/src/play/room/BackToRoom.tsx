import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useShellWords } from "../../kit/i18n/shell";
import { navigate } from "../../kit/router";

const SECONDS = 15;
/** A tap that comes sooner was meant for the game. */
const LATE_TAP_SECONDS = 2;

/** The tables whose result this tab leaves by itself, unlike an old one that is opened to be read. */
const returning = signal<Record<string, boolean>>({});

export function setReturning(table: string, goesBack = true): void {
  returning.value = { ...returning.peek(), [table]: goesBack };
}

export const isReturning = (table: string) => returning.value[table] ?? false;

/** Counts down to the room, until the reader does anything with the result. */
export function BackToRoom({ table, link }: { table: string; link: string }) {
  const words = useShellWords();
  const [left, setLeft] = useState(returning.peek()[table] ? SECONDS : undefined);
  function stay() {
    setReturning(table, false);
    setLeft(undefined);
  }
  useEffect(() => {
    if (left === undefined) return;
    if (left === 0) {
      stay();
      // A dialog over the result, such as the coach's review, was opened by a tap that passed for a late one.
      if (document.querySelectorAll("dialog[open]").length < 2) navigate(`r/${link}`, { replace: true });
      return;
    }
    const timer = setTimeout(() => setLeft(left - 1), 1000);
    if (left <= SECONDS - LATE_TAP_SECONDS) addEventListener("click", stay, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", stay, true);
    };
  }, [left]);
  return (
    <div class="shell-after">
      <a class="button primary" href={`r/${link}`}>
        {words.toRoom}
        {left !== undefined && <span aria-hidden="true">({left})</span>}
      </a>
      {left !== undefined && (
        <>
          <p class="visually-hidden" role="status">
            {words.returning}
          </p>
          <button type="button" class="button" onClick={stay}>
            {words.stay}
          </button>
        </>
      )}
    </div>
  );
}
