import { useState } from "preact/hooks";
import { useLoaded } from "../../../kit/loading";
import { FormProblem } from "../../../kit/Problem";
import type { DealPackProps } from "../../game";
import { GAMES, type GameName } from "../../games";

/** The choice of the room's own pack, if it has one, and whether the options have caught up with its last change. */
export function useOwnPack(game: GameName, props: Omit<DealPackProps, "onSettled">) {
  const edition = props.room.info.packs[game];
  const [settled, onSettled] = useState<string>();
  const { value: Choice, problem } = useLoaded(`${game} ${Boolean(edition)}`, async () =>
    edition ? GAMES[game].roomPack?.choice() : undefined,
  );
  const choice = Choice ? <Choice {...props} onSettled={onSettled} /> : <FormProblem problem={problem} />;
  return [choice, settled === edition || Boolean(problem) || !GAMES[game].roomPack] as const;
}
