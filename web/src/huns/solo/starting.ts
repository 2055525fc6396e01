import type { GameOptions } from "../../shell/game";
import { navigate } from "../../shell/router";
import { readSetting } from "../../shell/setting";
import { openTable } from "../../shell/setup/plan";

/** Goes to a new table against these levels. Returns its id. */
export async function playBots(levels: string[], options: GameOptions = { lead: "lot" }): Promise<string> {
  const name = readSetting("name", "").trim() || "Player 1";
  const id = await openTable("huns", ["open", ...levels.map((level) => `bot:${level}`)], [name], options);
  navigate(`t/${id}`);
  return id;
}
