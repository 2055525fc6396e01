import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { ActionButton } from "../../kit/ActionButton";
import { Icon } from "../../kit/Icon";
import { useLanguage } from "../../kit/i18n";
import { Refusal } from "../../kit/refusal";
import { useProgressWords } from "../i18n/progress";
import type { Outcome } from "./adding";
import { today } from "./days";
import { offer } from "./disk";
import { MAX_MEGABYTES, readProgress, writeProgress } from "./file";
import css from "./progress.module.css";

async function save(): Promise<void> {
  offer(await writeProgress().catch(() => Promise.reject(new Refusal("not_saved"))), `tablee-${today()}.json`);
}

export function SaveButton({ label, class: look }: { label: string; class?: string }) {
  return (
    <ActionButton class={look} action={save}>
      <Icon name="save" />
      {label}
    </ActionButton>
  );
}

/** Carries everything from one device to another. */
export function Transfer() {
  const words = useProgressWords();
  const language = useLanguage();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome | "loading">();
  const [room, setRoom] = useState<ComponentChildren>();

  async function outcomeOf(file: File): Promise<Outcome | undefined> {
    const theirs = await readProgress(file);
    if (typeof theirs !== "string") return (await import("./adding")).addProgress(theirs, language);
    if (theirs === "room") return void setRoom(await (await import("../room/moving/LoadRoom")).arrivalOf(file));
    const why = theirs === "tooLarge" ? words.tooLarge(MAX_MEGABYTES) : words.refusals[theirs];
    return { gains: [], troubles: [why, words.unchanged] };
  }

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setRoom(undefined);
    setOutcome("loading");
    setOutcome(await outcomeOf(file).catch(() => ({ gains: [], troubles: [words.refusals.offline, words.unchanged] })));
    input.value = "";
  }

  const isLoading = outcome === "loading";
  const { gains = [], troubles = [] } = isLoading ? {} : (outcome ?? {});
  const news = gains.length > 0 ? [words.loaded(gains)] : outcome && troubles.length === 0 ? [words.nothingNew] : [];
  return (
    <section class={`panel shell-stack ${css.transfer}`} aria-label={words.title}>
      <h2>{words.title}</h2>
      <p class="shell-hint">{words.note}</p>
      <div class="shell-after">
        <SaveButton label={words.save} />
        <button
          type="button"
          class="button"
          aria-disabled={isLoading}
          onClick={() => isLoading || picker.current?.click()}
        >
          <Icon name="load" />
          {words.load}
        </button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      <p role="status" class={troubles.length > 0 ? "shell-problem" : undefined}>
        {isLoading ? words.loading : [...news, ...troubles].join(" ") || null}
      </p>
      {room}
    </section>
  );
}
