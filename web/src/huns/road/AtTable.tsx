import { useLayoutEffect, useState } from "preact/hooks";
import type { Event, Material, View } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { useLoaded } from "../../kit/loading";
import { call } from "../../link/call";
import type { TableProps } from "../../play/game";
import { Icon } from "../art/Icon";
import { countStage, hasWon, isTraveller, roadOf, STAGES } from "./journey";
import css from "./road.module.css";
import { Twist } from "./Twist";
import { useRoadWords } from "./words";

type Props = TableProps<View, Material, Event>;

/** Recalls the twist. It also counts the game as soon as it is over, whether or not its result is looked at. */
export function Reminder({ table, you, view, material }: Props) {
  const words = useRoadWords();
  const [open, setOpen] = useState(false);
  const { seed, stage: number } = roadOf(table);
  const stage = useLoaded(String(seed), () => call("GET huns/road", { seed })).value?.[number];
  useLayoutEffect(() => countStage(table, you, view), [table.status, view.over, you.seats.join()]);
  if (!stage || view.over) return null;
  return (
    <>
      <button
        type="button"
        class={css.reminder}
        data-aside={view.question?.kind !== "die"}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="lead" />
        {words.reminder(number + 1, STAGES, words.twists[stage.twist].name)}
      </button>
      {open && (
        <Dialog title={words.places[number]?.name} class="shell-narrow" onClose={() => setOpen(false)}>
          <Twist stage={stage} material={material} />
        </Dialog>
      )}
    </>
  );
}

/** Takes the place of a rematch. */
export function Onward({ table, you, after }: Props) {
  const words = useRoadWords();
  if (!isTraveller(table, you)) return <>{after}</>;
  const isLast = roadOf(table).stage === STAGES - 1;
  return (
    <div class="shell-after">
      <a class="button primary" href="huns/road">
        {!hasWon(table) ? words.backToRoad : isLast ? words.enterTent : words.onward}
      </a>
    </div>
  );
}
