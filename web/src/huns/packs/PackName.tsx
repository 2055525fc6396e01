import type { PackView } from "../../generated/huns";
import { usePackWords } from "../i18n/packs";
import { FIRST_EDITION } from "./pack";

export function PackName({ pack }: { pack: PackView }) {
  const words = usePackWords();
  const own = pack.id === FIRST_EDITION ? words.firstEdition : pack.name || words.unnamed;
  return <bdi class="user-text">{pack.id === null ? words.standard : own}</bdi>;
}
