import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/operations";
import type { Face, SeatInfo } from "../../generated/tables";
import { Confirm } from "../../kit/Confirm";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { isolate } from "../../kit/Name";
import { ownFace, ownName, rememberVisit } from "../../link/device";
import { PersonForm } from "../PersonForm";
import { SeatBadge } from "../SeatBadge";
import { BotOptions, RemoveButton } from "../setup/controls";
import { Sitter } from "../table/Sitter";
import type { SessionProps } from "../table/session";
import type { Layout } from "./configure";
import { JoinForm } from "./JoinForm";
import css from "./lobby.module.css";

/** A seat as `POST tables` names it. */
export function seatKind({ kind, bot }: SeatInfo): string {
  return kind === "bot" ? `bot:${bot}` : "open";
}

interface Props extends SessionProps {
  layout: Layout;
  info: GameInfo | undefined;
  /** Whether this device has come in, with a seat or as a screen. */
  inside: boolean;
  readers: boolean[];
}

export function Seats({ session, layout: { kept, setSeats }, info, inside, readers }: Props) {
  const words = useShellWords();
  const [seating, setSeating] = useState(false);
  const [freeing, setFreeing] = useState<number>();
  const [renaming, setRenaming] = useState<number>();
  const { table, you, people, names, spectators, send } = session;
  const lays = you.host && !table.room ? info : undefined;
  const allows = (change: number) => lays?.players.includes(kept.length + change);
  const replace = (seat: number, by: string) => setSeats(kept.map((old) => (old === seat ? by : old)));
  const sitDown = you.seats.length > 0 ? words.seatAnother : words.join;
  function leave(seat: number) {
    rememberVisit({ id: table.id, seats: you.seats.filter((held) => held !== seat) });
    send({ type: "leave", seat });
  }
  function isOwner({ name, face }: SeatInfo) {
    const own = ownName.value.trim();
    return own ? own === name : ownFace.value?.character === face?.character || you.seats.length === 1;
  }
  const renamed = table.seats[renaming ?? -1];
  async function rename(seat: number, name: string, face: Face) {
    if (face !== renamed?.face) send({ type: "face", seat, face });
    if (name !== renamed?.name) send({ type: "rename", seat, name });
    setRenaming(undefined);
  }
  return (
    <section class="panel">
      <h2>{words.atTheTable}</h2>
      <ol class="shell-seats">
        {table.seats.map((each, seat) =>
          lays && each.kind !== "person" ? (
            <li key={seat} class="shell-row">
              <SeatBadge kind={each.kind} face={people[seat]?.face} isNamed />
              <select
                class="input"
                aria-label={words.seat(seat + 1)}
                value={seatKind(each)}
                onChange={(event) => replace(seat, event.currentTarget.value)}
              >
                <option value="open">{words.openSeat}</option>
                <BotOptions info={lays} chosen={seatKind(each)} />
              </select>
              {allows(-1) && (
                <RemoveButton
                  label={words.removeSeat(seat + 1)}
                  onClick={() => setSeats(kept.filter((old) => old !== seat))}
                />
              )}
            </li>
          ) : (
            <li key={seat} class="shell-row">
              <Sitter session={session} seat={seat} isReading={readers[seat]} />
              {you.seats.includes(seat) && !table.room ? (
                <>
                  <button
                    type="button"
                    class="button quiet icon"
                    aria-label={words.renameWho(isolate(names[seat]))}
                    onClick={() => setRenaming(seat)}
                  >
                    <Icon name="pencil" />
                  </button>
                  <button type="button" class="button quiet" onClick={() => leave(seat)}>
                    {words.leave}
                  </button>
                </>
              ) : (
                lays && <RemoveButton label={words.freeSeat(isolate(names[seat]))} onClick={() => setFreeing(seat)} />
              )}
            </li>
          ),
        )}
      </ol>
      {allows(1) && (
        <button type="button" class="button shell-add" onClick={() => setSeats([...kept, "open"])}>
          <Icon name="plus" />
          {words.addOpenSeat}
        </button>
      )}
      {inside && table.seats.some(({ kind }) => kind === "open") && (
        <button type="button" class="button shell-add" onClick={() => setSeating(true)}>
          <Icon name="person" />
          {sitDown}
        </button>
      )}
      {inside && spectators > 0 && <p class={`shell-hint ${css.watching}`}>{words.watching(spectators)}</p>}
      {freeing !== undefined && table.seats[freeing]?.kind === "person" && (
        <Confirm
          title={words.freeTitle}
          no={words.keepSeat}
          yes={words.free}
          onYes={() => replace(freeing, "open")}
          onClose={() => setFreeing(undefined)}
        >
          {words.freeHint(isolate(names[freeing]))}
        </Confirm>
      )}
      {renaming !== undefined && renamed && (
        <Dialog title={words.rename} class="shell-narrow" onClose={() => setRenaming(undefined)}>
          <PersonForm
            label={words.newName}
            action={words.save}
            initial={renamed}
            isOwn={isOwner(renamed)}
            taken={table.seats.map(({ face }, seat) => (seat === renaming ? null : face))}
            onSubmit={(name, face) => rename(renaming, name, face)}
          />
        </Dialog>
      )}
      {seating && (
        <Dialog title={sitDown} class="shell-narrow" onClose={() => setSeating(false)}>
          <JoinForm table={table} another={you.seats.length > 0} onJoined={() => setSeating(false)} />
        </Dialog>
      )}
    </section>
  );
}
