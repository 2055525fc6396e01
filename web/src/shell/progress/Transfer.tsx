import "./progress.css";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../Icon";
import { useLanguage } from "../i18n";
import { today } from "./days";
import { PARTS, type Refusal, readProgress, writeProgress } from "./file";
import { useProgressWords } from "./words";

const asAddress = () => `data:application/json,${encodeURIComponent(writeProgress())}`;

export function SaveLink({ label, class: look }: { label: string; class: string }) {
  // Another tab may have played since this was drawn.
  const refresh = ({ currentTarget }: { currentTarget: HTMLAnchorElement }) =>
    currentTarget.setAttribute("href", asAddress());
  return (
    <a class={look} download={`tablee-${today()}.json`} href={asAddress()} onClick={refresh}>
      <Icon name="save" />
      {label}
    </a>
  );
}

/** Carries every game's progress from one device to another. */
export function Transfer() {
  const words = useProgressWords();
  const language = useLanguage();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<string[] | Refusal>();

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const theirs = await readProgress(file);
    input.value = "";
    setOutcome(typeof theirs === "string" ? theirs : PARTS.flatMap((part) => part.load(theirs, language)));
  }

  return (
    <section class="panel shell-stack shell-transfer">
      <h2>{words.title}</h2>
      <p class="shell-hint">{words.note}</p>
      <div class="shell-after">
        <SaveLink class="button" label={words.save} />
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="load" />
          {words.load}
        </button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      <p role="status" class={typeof outcome === "string" ? "shell-problem" : undefined}>
        {typeof outcome === "string"
          ? `${words.refusals[outcome]} ${words.unchanged}`
          : outcome && words.loaded(outcome)}
      </p>
    </section>
  );
}
