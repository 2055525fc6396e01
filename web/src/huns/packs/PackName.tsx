import type { PackView } from "../../generated/huns";
import { Name } from "../../shell/Name";
import { usePackWords } from "./words";

export function PackName({ pack }: { pack: PackView }) {
  const words = usePackWords();
  return <Name>{pack.id === null ? words.standard : pack.name || words.unnamed}</Name>;
}
