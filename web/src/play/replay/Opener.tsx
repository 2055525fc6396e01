import type { Problem } from "../../generated/operations";
import { lookUp } from "../../kit/i18n";
import { ProblemText } from "../../kit/Problem";
import { useRecordWords } from "../i18n/replay";
import css from "./opener.module.css";

interface Props {
  /** The game's own. */
  title: string;
  intro: string;
  busy: boolean;
  problem: Problem | undefined;
  fileName: string | undefined;
  onFile(file: File): void;
}

/** Where the server's words add a line or a step to ours. */
const DETAILED = ["record_damaged", "record_too_new", "record_other_game"];

const bringIntoView = (panel: HTMLElement | null) => panel?.scrollIntoView({ block: "nearest" });

/** Asks for a record's file, and says why the last one could not be opened. */
export function Opener({ title, intro, busy, problem, fileName, onFile }: Props) {
  const words = useRecordWords();
  const take = (files: FileList | null | undefined) => files?.[0] && onFile(files[0]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file can also be chosen with the button
    <div
      class={`shell-page shell-stack ${css.opener}`}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer?.files);
      }}
    >
      <h1>{words.title(title)}</h1>
      <p>{intro}</p>
      <div class={css.drop}>
        <label class="button primary big">
          {words.choose}
          <input
            type="file"
            class="visually-hidden"
            onChange={({ currentTarget }) => {
              take(currentTarget.files);
              currentTarget.value = "";
            }}
          />
        </label>
        <p class="shell-hint" role="status">
          {busy ? words.opening : words.drop}
        </p>
      </div>
      {problem && (
        <div class="panel shell-stack" role="alert" ref={bringIntoView}>
          {fileName && <bdi class="user-text">{fileName}</bdi>}
          <p class="shell-problem">{lookUp(words.problems, problem.code) ?? <ProblemText problem={problem} />}</p>
          {DETAILED.includes(problem.code) && (
            <p class="shell-hint user-text" lang="en">
              {problem.message}
            </p>
          )}
        </div>
      )}
      <p class="shell-hint">{words.where}</p>
    </div>
  );
}
