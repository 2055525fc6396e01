import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { LineIcon } from "../../kit/Icon";
import { useReplayWords } from "../i18n/replay";
import css from "./replay.module.css";
import type { Stride, Timeline } from "./timeline";

const STEP_MS = 1400;
const ARROWS = { move: "M9 6l6 6-6 6", turn: "M6 6l6 6-6 6M13 6l6 6-6 6", round: "M3 6l6 6-6 6M10 6l6 6-6 6M20 6v12" };
const STRIDES: Stride[] = ["move", "turn", "round"];

interface Props {
  timeline: Timeline;
  step: number;
  /** Where the step stands in the game, in words. */
  place: string;
  onStep(step: number): void;
  /** Drawn behind the slider. */
  children?: ComponentChildren;
}

function stepFor({ key, shiftKey }: KeyboardEvent, timeline: Timeline, step: number): number | undefined {
  if (key === "Home") return 1;
  if (key === "End") return timeline.length;
  if (key === "PageUp" || key === "PageDown") return timeline.seek(step, "round", key === "PageUp" ? -1 : 1);
  if (key !== "ArrowLeft" && key !== "ArrowRight") return undefined;
  return timeline.seek(step, shiftKey ? "turn" : "move", key === "ArrowLeft" ? -1 : 1);
}

/** The slider, the buttons and the keys that move through a replay. */
export function Controls({ timeline, step, place, onStep, children }: Props) {
  const words = useReplayWords();
  const [playing, setPlaying] = useState(false);
  const atEnd = step === timeline.length;

  function go(to: number) {
    setPlaying(false);
    onStep(to);
  }

  function toggle() {
    if (atEnd && !playing) onStep(1);
    setPlaying(!playing);
  }

  useEffect(() => {
    if (!playing) return;
    if (atEnd) return setPlaying(false);
    const timer = setTimeout(() => onStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
      const to = stepFor(event, timeline, step);
      const onButton = event.target instanceof Element && event.target.closest("button");
      if (to !== undefined) go(to);
      else if (event.key === " " && !onButton) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const jump = (stride: Stride, way: 1 | -1) => {
    const label = (way > 0 ? words.next : words.previous)[stride];
    return (
      <button
        key={stride}
        data-repeats
        type="button"
        class="button quiet icon"
        title={label}
        aria-label={label}
        aria-disabled={way > 0 ? atEnd : step === 1}
        onClick={() => go(timeline.seek(step, stride, way))}
      >
        <LineIcon path={ARROWS[stride]} data-way={way} />
        <small>{words.strides[stride]}</small>
      </button>
    );
  };
  return (
    <div>
      <div class={css.scrub}>
        <div>
          {children}
          <input
            type="range"
            min={1}
            max={timeline.length}
            value={step}
            aria-label={words.position}
            aria-valuetext={`${words.stepOf(step, timeline.length)}, ${place}`}
            onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
          />
        </div>
        <span aria-hidden="true">
          {step} / {timeline.length}
        </span>
      </div>
      <div class={css.jumps}>
        {[...STRIDES].reverse().map((stride) => jump(stride, -1))}
        <button
          type="button"
          class="button primary icon"
          aria-label={playing ? words.pause : words.play}
          onClick={toggle}
        >
          <svg viewBox="0 0 24 24" class="glyph" aria-hidden="true">
            <path d={playing ? "M7 5h2v14H7zM15 5h2v14h-2z" : "M8 5l11 7-11 7z"} fill="currentColor" />
          </svg>
        </button>
        {STRIDES.map((stride) => jump(stride, 1))}
      </div>
    </div>
  );
}
