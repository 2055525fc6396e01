import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Face } from "../generated/tables";
import { FaceButton } from "../kit/face/FacePicker";
import { faceAmong, someLuck } from "../kit/face/looks";
import { useFaceWords } from "../kit/i18n/faces";
import { NameForm } from "../kit/NameForm";
import { ownFace, ownName } from "../link/device";

interface Props {
  label: string;
  action: string;
  /** It is for the device's owner: it starts from what the device remembers, and updates that. */
  isOwn?: boolean;
  /** Who they are now, if they have come in already. */
  initial?: { name: string | null; face: Face | null };
  /** Everyone else's faces. */
  taken?: (Face | null)[];
  onSubmit(name: string, face: Face): Promise<unknown>;
  children?: ComponentChildren;
}

/** Asks for a name and a face, and needs neither: a face is suggested, and the name is then its character's. */
export function PersonForm({ isOwn = false, initial, taken = [], onSubmit, ...form }: Props) {
  const { characters } = useFaceWords();
  const [luck] = useState(someLuck);
  const [picked, setPicked] = useState<Face>();
  const known = initial ?? (isOwn ? { name: ownName.value, face: ownFace.value } : undefined);
  const face = faceAmong(taken, picked ?? known?.face, luck);
  const isUnnamed = initial?.face && initial.name === characters[initial.face.character];
  async function submit(typed: string) {
    await onSubmit(typed.trim() || characters[face.character], face);
    if (!isOwn) return;
    ownName.set(typed);
    // A face that only stands in for a taken one is not remembered.
    if (face === picked || !ownFace.value) ownFace.set(face);
  }
  return (
    <NameForm
      {...form}
      isOwn={isOwn}
      initial={isUnnamed ? "" : (known?.name ?? "")}
      placeholder={characters[face.character]}
      beside={<FaceButton face={face} taken={taken} onChange={setPicked} />}
      onSubmit={submit}
    />
  );
}
