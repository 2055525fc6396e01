import { faceAmong, someLuck } from "../kit/face/looks";
import { useFaceWords } from "../kit/i18n/faces";
import { type Joiner, ownFace, ownName } from "../link/device";

const LUCK = someLuck();

/** The device's owner, for a game that begins with no form. */
export function useOwner(): Joiner {
  const { characters } = useFaceWords();
  const face = faceAmong([], ownFace.value, LUCK);
  return { name: ownName.value.trim() || characters[face.character], face };
}
