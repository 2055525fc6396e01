import "../../app/games";
import { addProgress } from "./adding";
import { parseProgress, writeProgress } from "./file";

/** For tests: the Save and Load buttons, with no page. */
export const saved = async () => (await writeProgress()).text();

export async function loaded(text: string) {
  const progress = await parseProgress(text);
  return typeof progress === "string" ? progress : addProgress(progress, "en");
}
