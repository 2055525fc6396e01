import type { PackView } from "../../generated/huns";
import { Name } from "../../shell/Name";
import { FIRST_EDITION } from "./pack";
import { usePackWords } from "./words";

export function PackName({ pack }: { pack: PackView }) {
  const words = usePackWords();
  const own = pack.id === FIRST_EDITION ? words.firstEdition : pack.name || words.unnamed;
  return <Name>{pack.id === null ? words.standard : own}</Name>;
}
