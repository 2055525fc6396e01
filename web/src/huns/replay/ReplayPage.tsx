import "./replay.css";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { Recording } from "../../generated/huns";
import { Refusal, request } from "../../shell/api";
import { useLoaded } from "../../shell/loading";
import { Waiting } from "../../shell/Notices";
import { rewriteAddress } from "../../shell/router";
import { useShellWords } from "../../shell/words";
import { replayAddress } from "./address";
import { Opener } from "./Opener";
import { Replay } from "./Replay";
import { useReplayWords } from "./words";

/** The server's limit. Checking it here spares an upload that would be cut off. */
const MAX_BYTES = 4_000_000;

interface Source {
  table?: string | null;
  file?: File;
}

async function load({ table, file }: Source): Promise<Recording | null> {
  if (table) return request(`huns/recordings/${encodeURIComponent(table)}`);
  if (!file) return null;
  if (file.size > MAX_BYTES) throw new Refusal("record_too_large");
  return request("huns/recordings", file);
}

/** The replay of the table in the address, or of a file. */
export function ReplayPage() {
  const words = useReplayWords();
  const { downloadRecord } = useShellWords();
  const query = new URLSearchParams(location.search);
  const [source, setSource] = useState<Source & { attempt: number }>({ table: query.get("table"), attempt: 0 });
  const [step, setStep] = useState(Number(query.get("step")));
  const [asked, setAsked] = useState(query.has("coach"));
  const [puzzles, setPuzzles] = useState(query.has("puzzles") ? Number(query.get("puzzles")) : undefined);
  const { value: recording, problem } = useLoaded(String(source.attempt), () => load(source));
  // The server checks each event's shape. One that fits it and still cannot be drawn ends up here.
  const [crash, recover] = useErrorBoundary();
  const { table, file } = source;

  // Browsers limit how often the address may change, and a slider is faster than that.
  useEffect(() => {
    const address = table ? replayAddress(table, step, asked) : "huns/replay";
    const timer = setTimeout(() => rewriteAddress(address), 300);
    return () => clearTimeout(timer);
  }, [table, step, asked]);

  function open(chosen?: File) {
    recover();
    setStep(1);
    setAsked(false);
    setSource({ file: chosen, attempt: source.attempt + 1 });
  }

  if (table && !recording && !problem) return <Waiting />;
  if (!recording || crash) {
    const fault = crash ? new Refusal("record_damaged", `Step ${step || 1} cannot be drawn.`) : problem;
    return <Opener busy={Boolean(file) && !fault} problem={fault} fileName={file?.name} onFile={open} />;
  }
  const actions = (
    <>
      {table && (
        <a class="button" href={`api/tables/${table}/record`} download={`huns-${table.slice(0, 6)}.json`}>
          {downloadRecord}
        </a>
      )}
      <button type="button" class="button" onClick={() => open()}>
        {words.another}
      </button>
    </>
  );
  const coached = { table: table ?? undefined, asked, ask: () => setAsked(true), puzzles, setPuzzles };
  return <Replay key={source.attempt} {...{ recording, step, actions, coached }} onStep={setStep} />;
}
