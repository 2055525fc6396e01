import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Event, Recording, RoundEnded } from "../../generated/topthat";
import { isolate } from "../../kit/Name";
import { useParameter } from "../../kit/router";
import { FailureNotice, Waiting } from "../../play/Notices";
import { type Someone, usePeopleOf } from "../../play/names";
import { Person, WithFaces } from "../../play/Person";
import { RecordPage } from "../../play/replay/RecordPage";
import { useTable } from "../../play/table/connection";
import { Card } from "../Card";
import { useTopThatWords } from "../i18n/table";
import { AgreedStars } from "../stars";
import { Verdict } from "../table/Verdict";
import css from "./replay.module.css";

function Rounds({ rounds, people }: { rounds: RoundEnded[]; people: Someone[] }) {
  const words = useTopThatWords();
  const [at, setAt] = useState(0);
  const round = rounds[at];
  if (!round) return <h1>{words.replay.none}</h1>;
  const { card, outcome, calls, rulings = [] } = round;
  const won = (seat: number) =>
    rounds
      .slice(0, at + 1)
      .reduce((sum, { outcome }) => sum + (outcome.points?.[seat] ?? Number(outcome.winner === seat)), 0);
  const wins = outcome.points ? words.everyone.isQuickest : words.winsCard;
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
        {outcome.winner === null ? (
          words.nobody[outcome.end === "time_up" ? "time_up" : "all_out"]
        ) : (
          <WithFaces people={people}>{wins(isolate(people[outcome.winner]?.name))}</WithFaces>
        )}
      </h2>
      {rulings.map(({ seat, right, elapsed_ms }) => (
        <p key={seat}>
          <WithFaces people={people}>{words.real.ruled(isolate(people[seat]?.name), right)}</WithFaces>{" "}
          {words.seconds(elapsed_ms)}
        </p>
      ))}
      <div key={at} class={css.calls}>
        {(outcome.winner === null || rulings.length > 0) && (
          <Verdict call={{ stack: outcome.stack, faults: [] }} title={words.rightStack} replays />
        )}
        {calls.map((call) => (
          <Verdict
            key={call.seat}
            call={call}
            title={<WithFaces people={people}>{isolate(people[call.seat]?.name)}</WithFaces>}
            replays
          >
            {words.seconds(call.elapsed_ms)}
            {call.tries && ` · ${words.replay.tries(call.tries)}`}
          </Verdict>
        ))}
      </div>
      <ul aria-label={words.scores}>
        {people.map((who, seat) => (
          <li key={seat}>
            <Person who={who} /> <b>{won(seat)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

function OfTable({ table }: { table: string }) {
  const peopleOf = usePeopleOf();
  const [{ state, error }] = useTable(table);
  const events = (state?.log.flatMap((entry) => entry.events) ?? []) as unknown as Event[];
  const rounds = events.filter((event) => event.type === "round_ended");
  return (
    <div class={css.replay}>
      {state ? (
        <AgreedStars.Provider value={state.table.options.stars ?? "full"}>
          <Rounds rounds={rounds} people={peopleOf(state.table.seats)} />
        </AgreedStars.Provider>
      ) : error ? (
        <FailureNotice problem={error} />
      ) : (
        <Waiting />
      )}
    </div>
  );
}

function OfFile({
  recording,
  people,
  children,
}: {
  recording: Recording;
  people: Someone[];
  children: ComponentChildren;
}) {
  return (
    <div class={css.replay}>
      <AgreedStars.Provider value={recording.stars}>
        <Rounds rounds={recording.rounds} people={people} />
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
      {(recording, people, another) => <OfFile {...{ recording, people }}>{another}</OfFile>}
    </RecordPage>
  );
}
