import { navigate } from "../../kit/router";
import { ownFace } from "../../link/device";
import type { GameOptions } from "../../play/game";
import { useOwner } from "../../play/owner";
import { openTable } from "../../play/setup/plan";

/** Goes to a new table against these levels. Returns its id. */
export type PlayBots = (levels: string[], options?: GameOptions) => Promise<string>;

export function usePlayBots(): PlayBots {
  const owner = useOwner();
  return async (levels, options = { lead: "lot" }) => {
    ownFace.set(owner.face);
    const id = await openTable("huns", ["open", ...levels.map((level) => `bot:${level}`)], [owner], options);
    navigate(`t/${id}`);
    return id;
  };
}
