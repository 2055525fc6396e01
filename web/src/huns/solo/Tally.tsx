// What a table shows of playing alone. All but the counting is fetched once there is something to say.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../generated/huns";
import type { TableInfo, You } from "../../generated/tables";
import type { TableProps } from "../../play/game";
import { styleOf } from "../cast/rivals";
import { countGame, soloResult } from "./counting";

interface Props {
  table: TableInfo;
  you: You;
}

const parts = signal<typeof import("./atTable")>();

async function loadParts(): Promise<void> {
  parts.value ??= await import("./atTable").catch(() => undefined);
}

/** Counts a game as soon as it is over, whether or not its result is looked at. */
export function useTally({ table, you }: Props): void {
  useLayoutEffect(() => {
    countGame(table, you);
    if (soloResult(table, you) || table.seats.some(({ bot }) => styleOf(bot))) loadParts();
  }, [table.status, you.seats.join()]);
}

/** A rival's first words, until the reader's first move. */
export function Greeting({ table, view, legal, version }: TableProps<View, unknown, unknown>) {
  const firstAsked = useRef<number>(undefined);
  if (legal.length > 0) firstAsked.current ??= version;
  const isOpening = view.round <= 1 && !view.over && version <= (firstAsked.current ?? version);
  const loaded = parts.value;
  return loaded && isOpening ? <loaded.Greeting table={table} /> : null;
}

/** Under a result: a rival's last words, then the day's line to share, or the new rating and whom to play next. */
export function Tally(props: Props) {
  const loaded = parts.value;
  return loaded ? <loaded.Ending {...props} /> : null;
}
