import type { ComponentChildren } from "preact";
import type { Problem } from "../generated/operations";
import { Frame } from "../kit/Frame";
import { useShellWords } from "../kit/i18n/shell";
import { ProblemText } from "../kit/Problem";
import { can } from "../link/way";
import css from "./notices.module.css";
import { Starting } from "./site/Starting";

export function Waiting() {
  const { loading } = useShellWords();
  return (
    <p class={css.waiting} data-part="waiting" role="status">
      {loading}
      {can.playOffline && <Starting label={loading} />}
    </p>
  );
}

function BlankDie() {
  return (
    <svg viewBox="0 0 120 100" width="150" aria-hidden="true">
      <ellipse cx="60" cy="90" rx="42" ry="6" fill="var(--line)" />
      <g transform="rotate(-12 60 50)">
        <rect x="26" y="14" width="68" height="68" rx="15" fill="var(--gold)" />
        <path
          d="M49 39a11 11 0 1 1 16 10q-5 3-5 8m0 11v.1"
          class="glyph"
          style={{ stroke: "var(--on-gold)", strokeWidth: 7 }}
        />
      </g>
    </svg>
  );
}

export function NotFound({
  what = "page",
  said,
  children,
}: {
  what?: "page" | "table" | "room";
  said?: { title: string; hint: string };
  children?: ComponentChildren;
}) {
  const words = useShellWords();
  const { title, hint } = said ?? words.notFound[what];
  return (
    <Frame title={title} layout="notice">
      <BlankDie />
      <h1>{title}</h1>
      <p>{hint}</p>
      <a class="button primary" href=".">
        {words.home}
      </a>
      {children}
    </Frame>
  );
}

/** What went wrong, and a way to try again, for a page that already has its frame. */
export function FailureNotice({ problem }: { problem: Problem }) {
  const words = useShellWords();
  return (
    <>
      <h1>{words.failed}</h1>
      <p role="alert">
        <ProblemText problem={problem} />
      </p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {words.retry}
      </button>
    </>
  );
}

export function Failure({ problem, children }: { problem: Problem; children?: ComponentChildren }) {
  return (
    <Frame title={useShellWords().failed} layout="notice">
      <BlankDie />
      <FailureNotice problem={problem} />
      {children}
    </Frame>
  );
}
