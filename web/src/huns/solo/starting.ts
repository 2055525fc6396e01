import { navigate } from "../../kit/router";
import { ownName } from "../../link/device";
import type { GameOptions } from "../../play/game";
import { openTable } from "../../play/setup/plan";

/** Goes to a new table against these levels. Returns its id. */
export async function playBots(levels: string[], options: GameOptions = { lead: "lot" }): Promise<string> {
  const name = ownName.value.trim() || "Player 1";
  const id = await openTable("huns", ["open", ...levels.map((level) => `bot:${level}`)], [name], options);
  navigate(`t/${id}`);
  return id;
}
