import { type ComponentChildren, Fragment } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { useLoaded } from "../../kit/loading";
import { Refusal } from "../../kit/refusal";
import { rewriteAddress } from "../../kit/router";
import { call, type Operation } from "../../link/call";
import { GAMES, type GameName } from "../games";
import { useRecordWords } from "../i18n/replay";
import { Waiting } from "../Notices";
import { type Someone, usePeopleOf } from "../names";
import { type Recorded, useRecordedSeats } from "./names";
import { Opener } from "./Opener";
import { openFile, takeHanded } from "./opening";

interface Props<Recording> {
  game: GameName;
  intro: string;
  /** A finished table to show first. */
  table?: string | null;
  /** `another` is the button that asks for another file. There is a `table` until the reader does. */
  children(recording: Recording, people: Someone[], another: ComponentChildren, table?: string): ComponentChildren;
}

/** Asks for a record of this game, and hands it to the game to show. */
export function RecordPage<Recording extends Recorded>({ game, intro, table: first, children }: Props<Recording>) {
  const words = useRecordWords();
  const [source, setSource] = useState<{ table?: string; file?: File; attempt: number }>({
    table: first || undefined,
    attempt: 0,
  });
  const { table, file, attempt } = source;
  const peopleOf = usePeopleOf();
  const recordedSeats = useRecordedSeats();
  const { value: [recording, summaries] = [], problem } = useLoaded(String(attempt), async () => {
    if (!table) return [file ? await openFile<Recording>(game, file) : takeHanded<Recording>(game)] as const;
    const recorded = call(`GET ${game}/recordings/{id}` as Operation, { id: table }) as Promise<Recording>;
    return Promise.all([recorded, call("POST summaries", { ids: [table] })]);
  });
  // The server checks each event's shape. One that fits it and still cannot be drawn ends up here.
  const [crash, recover] = useErrorBoundary();

  function open(chosen?: File) {
    recover();
    rewriteAddress(`${game}/replay`);
    setSource({ file: chosen, attempt: attempt + 1 });
  }

  if (table && !recording && !problem) return <Waiting />;
  if (!recording || crash) {
    const fault = crash ? new Refusal("record_damaged", "One of its steps cannot be drawn.") : problem;
    const busy = Boolean(file) && !fault;
    return (
      <Opener title={GAMES[game].title} {...{ intro, busy }} problem={fault} fileName={file?.name} onFile={open} />
    );
  }
  const another = (
    <button type="button" class="button" onClick={() => open()}>
      {words.another}
    </button>
  );
  const people = peopleOf(summaries?.[0]?.seats ?? recordedSeats(recording));
  return <Fragment key={attempt}>{children(recording, people, another, table)}</Fragment>;
}
