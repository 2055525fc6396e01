import { useRef, useState } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { today } from "./days";
import { type Refusal, readProgress, writeProgress } from "./file";
import { runKey } from "./progress";
import { addProgress, useProgress } from "./store";
import { useSoloWords } from "./words";

type Gains = [puzzles: number, days: number, times: number];

export function SaveLink({ label, class: look }: { label: string; class: string }) {
  const file = `data:application/json,${encodeURIComponent(writeProgress(useProgress()))}`;
  return (
    <a class={look} download={`top-that-${today()}.json`} href={file}>
      <Glyph name="save" />
      {label}
    </a>
  );
}

/** Carries progress from one device to another. */
export function Transfer() {
  const words = useSoloWords();
  const progress = useProgress();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Gains | Refusal>();

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const theirs = await readProgress(file);
    input.value = "";
    if (typeof theirs === "string") return setOutcome(theirs);
    const { solved, days, runs } = addProgress(theirs);
    const known = new Set(progress.runs.map(runKey));
    const times = runs.filter((run) => !known.has(runKey(run))).length;
    setOutcome([solved.length - progress.solved.length, days.length - progress.days.length, times]);
  }

  return (
    <section class="panel solo-transfer">
      <h2>{words.progress}</h2>
      <p>{words.progressNote}</p>
      <div class="solo-buttons">
        <SaveLink class="button" label={words.save} />
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Glyph name="load" />
          {words.load}
        </button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      <p role="status" data-refused={typeof outcome === "string"}>
        {typeof outcome === "string"
          ? `${words.refusals[outcome]} ${words.unchanged}`
          : outcome && words.loaded(...outcome)}
      </p>
    </section>
  );
}
