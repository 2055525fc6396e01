import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Cube } from "../art/Cube";
import { useTelling } from "../telling";
import type { Line } from "./lines";

interface Props {
  lines: Line[];
  /** The first line that the reader missed, which gets a mark above it. */
  firstNew?: Line;
}

/** Sentences, oldest first. It stays at the newest unless the reader has scrolled back. */
export function Log({ lines, firstNew }: Props) {
  const { words } = useTelling();
  const ref = useRef<HTMLElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    // A dialog has no height until it has opened, a frame later.
    const frame = requestAnimationFrame(() => following.current && ref.current?.scrollTo(0, ref.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [lines.length, lines.at(-1)?.text]);
  return (
    <section
      ref={ref}
      class="h-log"
      aria-label={words.log}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
      tabIndex={0}
      onScroll={({ currentTarget: log }) => {
        following.current = log.scrollHeight - log.scrollTop - log.clientHeight < 120;
      }}
    >
      {lines.map((line) => (
        <Fragment key={line.at}>
          {line === firstNew && <p class="h-log-mark">{words.sinceYourTurn}</p>}
          <p class={`h-log-${line.kind}`}>
            {line.colour && <Cube colour={line.colour} />}
            {line.text}
          </p>
        </Fragment>
      ))}
    </section>
  );
}
