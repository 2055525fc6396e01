import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Event, Recording, RoundEnded } from "../../generated/topthat";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate, Name } from "../../kit/Name";
import { useParameter } from "../../kit/router";
import { FailureNotice, Waiting } from "../../play/Notices";
import { seatNames } from "../../play/names";
import { useRecordedNames } from "../../play/replay/names";
import { RecordPage } from "../../play/replay/RecordPage";
import { useTable } from "../../play/table/connection";
import { Card } from "../Card";
import { useTopThatWords } from "../i18n/table";
import { AgreedStars } from "../stars";
import { Verdict } from "../table/Verdict";
import css from "./replay.module.css";

function Rounds({ rounds, names }: { rounds: RoundEnded[]; names: string[] }) {
  const words = useTopThatWords();
  const [at, setAt] = useState(0);
  const round = rounds[at];
  if (!round) return <h1>{words.replay.none}</h1>;
  const { card, outcome, calls } = round;
  const won = (seat: number) => rounds.slice(0, at + 1).filter((each) => each.outcome.winner === seat).length;
  const step = (by: number, label: string) => (
    <button
      type="button"
      class="button"
      aria-disabled={!rounds[at + by]}
      onClick={() => rounds[at + by] && setAt(at + by)}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class={css.steps} data-repeats>
        {step(-1, words.replay.previous)}
        <h1 aria-live="polite">{words.replay.cardOf(at + 1, rounds.length)}</h1>
        {step(1, words.replay.next)}
      </div>
      <Card card={card} />
      <h2>
        {outcome.winner === null
          ? words.nobody[outcome.end === "time_up" ? "time_up" : "all_out"]
          : words.winsCard(isolate(names[outcome.winner]))}
      </h2>
      <div key={at} class={css.calls}>
        {outcome.winner === null && (
          <Verdict call={{ stack: outcome.stack, faults: [] }} title={words.rightStack} replays />
        )}
        {calls.map((call) => (
          <Verdict key={call.seat} call={call} title={isolate(names[call.seat])} replays>
            {words.seconds(call.elapsed_ms)}
          </Verdict>
        ))}
      </div>
      <ul aria-label={words.scores}>
        {names.map((name, seat) => (
          <li key={seat}>
            <Name>{name}</Name> <b>{won(seat)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

function OfTable({ table }: { table: string }) {
  const shell = useShellWords();
  const [{ state, error }] = useTable(table);
  const events = (state?.log.flatMap((entry) => entry.events) ?? []) as unknown as Event[];
  const rounds = events.filter((event) => event.type === "round_ended");
  return (
    <div class={css.replay}>
      {state ? (
        <AgreedStars.Provider value={state.table.options.stars ?? "full"}>
          <Rounds rounds={rounds} names={seatNames(state.table.seats, shell)} />
        </AgreedStars.Provider>
      ) : error ? (
        <FailureNotice problem={error} />
      ) : (
        <Waiting />
      )}
    </div>
  );
}

function OfFile({ recording, children }: { recording: Recording; children: ComponentChildren }) {
  return (
    <div class={css.replay}>
      <AgreedStars.Provider value={recording.stars}>
        <Rounds rounds={recording.rounds} names={useRecordedNames(recording)} />
      </AgreedStars.Provider>
      {children}
    </div>
  );
}

/** The rounds of the table in the address, or of a file, one by one: the card, and every stack that was called. */
export function Replay() {
  const table = useParameter("table");
  const { intro } = useTopThatWords().replay;
  if (table) return <OfTable table={table} />;
  return (
    <RecordPage<Recording> game="topthat" intro={intro}>
      {(recording, another) => <OfFile recording={recording}>{another}</OfFile>}
    </RecordPage>
  );
}
