import { useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { unsavedWork } from "../../kit/stored";
import { useProgressWords } from "../i18n/progress";
import { SaveButton } from "./Transfer";

/** Says so, once for each kind of thing, when the storage refuses what someone has made or earned. */
export function Unsaved() {
  const words = useProgressWords();
  const [told, setTold] = useState<string[]>([]);
  if (unsavedWork.value.every((key) => told.includes(key))) return null;
  return (
    <Dialog title={words.unsaved.title} class="shell-narrow" onClose={() => setTold([...told, ...unsavedWork.value])}>
      <div class="shell-stack">
        <p>{words.unsaved.hint}</p>
        <SaveButton class="primary" label={words.save} />
      </div>
    </Dialog>
  );
}
