import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Recording } from "../../generated/huns";
import { useShellWords } from "../../kit/i18n/shell";
import { rewriteAddress } from "../../kit/router";
import { linkTo } from "../../link/call";
import type { Someone } from "../../play/names";
import { RecordPage } from "../../play/replay/RecordPage";
import { useReplayWords } from "../i18n/replay";
import { puzzlesAddress, replayAddress } from "../replayAddress";
import { Replay } from "./Replay";

interface Props {
  recording: Recording;
  people: Someone[];
  another: ComponentChildren;
  table: string | undefined;
}

/** A table's replay starts where the address says, and keeps the address current. */
function Opened({ recording, people, another, table }: Props) {
  const { downloadRecord } = useShellWords();
  const query = new URLSearchParams(location.search);
  const [step, setStep] = useState(Number(query.get("step")));
  const [asked, setAsked] = useState(query.has("coach"));
  const [puzzles, setPuzzles] = useState(query.has("puzzles") ? Number(query.get("puzzles")) : undefined);

  // Browsers limit how often the address may change, and a slider is faster than that.
  useEffect(() => {
    if (!table) return;
    const address = puzzles === undefined ? replayAddress(table, step, asked) : puzzlesAddress(table, puzzles);
    const timer = setTimeout(() => rewriteAddress(address), 300);
    return () => clearTimeout(timer);
  }, [table, step, asked, puzzles]);

  const actions = (
    <>
      {table && (
        <a class="button" {...linkTo("GET tables/{id}/record", { id: table }, `huns-${table.slice(0, 6)}.json`)}>
          {downloadRecord}
        </a>
      )}
      {another}
    </>
  );
  const coached = { table, asked, ask: () => setAsked(true), puzzles, setPuzzles };
  return <Replay {...{ recording, people, step, actions, coached }} onStep={setStep} />;
}

/** The replay of the table in the address, or of a file. */
export function ReplayPage() {
  const table = new URLSearchParams(location.search).get("table");
  return (
    <RecordPage<Recording> game="huns" intro={useReplayWords().intro} table={table}>
      {(recording, people, another, shown) => <Opened {...{ recording, people, another }} table={shown} />}
    </RecordPage>
  );
}
