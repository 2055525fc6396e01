import { useLayoutEffect, useState } from "preact/hooks";
import { isolate } from "../../kit/Name";
import { Builder } from "../builder/Builder";
import { type Keys, LEFT_KEYS, RIGHT_KEYS, SOLO_KEYS } from "../builder/keys";
import { useTopThatWords } from "../i18n/table";
import { stackNotation } from "../pieces";
import { showsCard, useTimeLeft } from "./clock";
import { keepDraft, keptDraft } from "./drafts";
import { Finished, Mend } from "./Mend";
import { useProgressReport } from "./progress";
import type { Props } from "./props";
import { Score } from "./Scores";
import { useSoundAt } from "./sounds";
import css from "./table.module.css";
import { Verdict } from "./Verdict";
import { Wait } from "./Wait";

interface Timed extends Props {
  stopwatch(): number;
}

function Area({ seat, keys, isShared, ...props }: Timed & { seat: number; keys?: Keys; isShared: boolean }) {
  const { view, people, online, error, send, stopwatch } = props;
  const words = useTopThatWords();
  const [made, setMade] = useState<{ stack: string; elapsed_ms: number } | null>(null);
  const [begun] = useState(() => keptDraft(props, seat));
  const [built, setBuilt] = useState(() => stackNotation(begun.stack));
  const { delay_ms = 0, wait_ms = 0, called, tries } = view.seats[seat] ?? {};
  const last = view.calls.find((call) => call.seat === seat);
  const judged = called ? last : undefined;
  const wait = useTimeLeft(view, wait_ms) ?? 0;
  // Alone on a screen, a player waits for the card instead.
  const isHeldBack = isShared && showsCard(view) && wait > 0;
  const locked = !showsCard(view) || isHeldBack || made !== null;
  const setHeight = useProgressReport(props, seat, !locked && !judged, begun.stack.length);
  useSoundAt(String(isHeldBack), locked ? undefined : "go");

  // A call that was made offline, or lost with the connection, goes out once it is back.
  useLayoutEffect(() => {
    if (made && online && !judged) send({ type: "call", round: view.round, seat, ...made });
  }, [made, online]);
  useLayoutEffect(() => {
    if (error && online) setMade(null);
  }, [error]);
  useLayoutEffect(() => setMade(null), [tries]);

  return (
    <div class={css.area} data-seat={seat}>
      {judged?.faults.length === 0 && isShared && view.scoring === "everyone" ? (
        <Finished call={judged} />
      ) : judged ? (
        <Verdict call={judged} title={judged.faults.length > 0 ? words.wrong : words.right}>
          {judged.faults.length > 0
            ? words.wrongDetail
            : view.scoring === "everyone"
              ? words.everyone.othersFinish
              : words.rightDetail}
        </Verdict>
      ) : (
        <Mend call={last}>
          <Builder
            faults={last?.stack === built ? last.faults : undefined}
            label={isShared ? words.stackOf(isolate(people[seat]?.name)) : words.yourPieces}
            keys={keys}
            locked={locked}
            begun={begun}
            onChange={(draft) => {
              setHeight(draft.stack.length);
              setBuilt(stackNotation(draft.stack));
              keepDraft(props, seat, draft);
            }}
            onCall={(stack) => setMade({ stack, elapsed_ms: stopwatch() })}
          />
        </Mend>
      )}
      {isHeldBack && <Wait left={wait} whole={delay_ms} label={words.headStart} />}
      {isShared && (
        <p class={css.tag}>
          <Score {...props} seat={seat} />
        </p>
      )}
    </div>
  );
}

/** One round's building areas for `seats`, which are some or all of `everyone` who plays on this device. */
export function Areas({ seats, everyone, ...props }: Timed & { seats: number[]; everyone: number[] }) {
  const isShared = everyone.length > 1;
  const keys = isShared ? [LEFT_KEYS, RIGHT_KEYS] : [SOLO_KEYS];
  return (
    <div class={css.areas}>
      {seats.map((seat) => (
        <Area key={seat} {...props} seat={seat} keys={keys[everyone.indexOf(seat)]} isShared={isShared} />
      ))}
    </div>
  );
}
