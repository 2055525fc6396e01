import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BadPack, PackMistake } from "../../generated/huns";
import { type Language, useLanguage } from "../../kit/i18n";
import { ProblemText } from "../../kit/Problem";
import { problemOf, type Refusal } from "../../kit/refusal";
import { usePackWords } from "../i18n/packs";
import css from "./packs.module.css";

export interface Upload {
  busy: boolean;
  failure?: { fileName: string; file?: File; problem: Refusal };
  send(file: File | undefined): void;
}

/** Only the latest file counts, however the answers arrive, and none once the page has been left. */
export function useUpload<Read>(
  read: (file: File, language: Language) => Promise<Read>,
  onRead: (read: Read) => void,
): Upload {
  const [status, setStatus] = useState<Omit<Upload, "send">>({ busy: false });
  const language = useLanguage();
  const latest = useRef<File | null>(null);
  const listener = useRef(onRead);
  listener.current = onRead;
  useLayoutEffect(
    () => () => {
      latest.current = null;
    },
    [],
  );
  async function send(file: File | undefined) {
    if (!file) return;
    latest.current = file;
    setStatus({ busy: true });
    try {
      const answer = await read(file, language);
      if (latest.current !== file) return;
      setStatus({ busy: false });
      listener.current(answer);
    } catch (thrown) {
      const failure = { fileName: file.name, file, problem: problemOf(thrown) };
      if (latest.current === file) setStatus({ busy: false, failure });
    }
  }
  return { ...status, send };
}

export function UploadButton({ upload, label }: { upload: Upload; label?: string }) {
  const words = usePackWords();
  return (
    <label class={`button ${css.file}`}>
      {upload.busy ? words.reading : (label ?? words.open)}
      <input
        type="file"
        class="visually-hidden"
        onChange={({ currentTarget }) => {
          upload.send(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

function Mistake({ mistake: { place, row, card, column, message, suggestion } }: { mistake: PackMistake }) {
  const words = usePackWords();
  const where = [place, row !== null && words.row(row), card, column && words.column(column)].filter(Boolean);
  return (
    <li>
      <b>{where.join(" · ") || words.wholePack}</b>
      <span>{message}</span>
      {suggestion && <em>{words.suggestion(suggestion)}</em>}
    </li>
  );
}

/** Why the last file was refused, with every mistake in it. */
export function UploadFailure({ upload: { failure } }: { upload: Pick<Upload, "failure"> }) {
  const words = usePackWords();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    panel.current?.scrollIntoView({ block: "nearest" });
  }, [failure]);
  if (!failure) return null;
  const { fileName, problem } = failure;
  const mistakes = problem.code === "bad_pack" ? (problem.answer as BadPack).mistakes : [];
  const reason = problem.code === "too_large" ? words.tooLarge : <ProblemText problem={problem} />;
  return (
    <div ref={panel} class={css.mistakes}>
      <p class="shell-problem" role="alert">
        <bdi class="user-text">{fileName}</bdi> · {mistakes.length ? words.mistakes(mistakes.length) : reason}
      </p>
      {mistakes.length > 0 && (
        <ol>
          {mistakes.map((mistake, index) => (
            <Mistake key={index} mistake={mistake} />
          ))}
        </ol>
      )}
    </div>
  );
}
