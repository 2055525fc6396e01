import { navigate } from "../../kit/router";
import { ownFace } from "../../link/device";
import type { GameOptions } from "../../play/game";
import { useOwner } from "../../play/owner";
import { openTable } from "../../play/setup/plan";

/** Goes to a new table against these bots, each `LEVEL` or `LEVEL:STYLE`. Returns its id. */
export type PlayBots = (bots: string[], options?: GameOptions) => Promise<string>;

export function usePlayBots(): PlayBots {
  const owner = useOwner();
  return async (bots, options = { lead: "lot" }) => {
    ownFace.set(owner.face);
    const id = await openTable("huns", ["open", ...bots.map((bot) => `bot:${bot}`)], [owner], options);
    navigate(`t/${id}`);
    return id;
  };
}
