import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../../kit/loading";
import { Cropper } from "../../kit/picture/Cropper";
import { can } from "../../link/way";
import { pictureId } from "../card/own";
import { DeleteButton, MyPictures } from "./MyPictures";
import { addPicture, myPictures, restorePictures } from "./mine";
import css from "./pictures.module.css";
import { usePictureWords } from "./words";

const ASPECT = 4 / 3;

interface ChooserProps {
  label: string;
  isCamera?: boolean;
  onFile(file?: File): void;
}

function Chooser({ label, isCamera, onFile }: ChooserProps) {
  return (
    <label class={`button ${css.file} ${isCamera ? css.camera : ""}`}>
      {label}
      <input
        type="file"
        class="visually-hidden"
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
        capture={isCamera ? "environment" : undefined}
        onChange={({ currentTarget }) => {
          onFile(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

interface Props {
  row: Record<string, string>;
  /** It gets the row's new `picture`. */
  onPick(picture: string): void;
}

function Field({ row, onPick }: Props) {
  const words = usePictureWords();
  const [file, setFile] = useState<File>();
  // An answer may come late. The row may have changed by then, and a form that is closed would put back an old pack.
  const pick = useRef(onPick);
  pick.current = onPick;
  useLayoutEffect(
    () => () => {
      pick.current = () => {};
    },
    [],
  );
  const id = pictureId(row.picture);
  const isMine = useLoaded(id ?? "", async () => {
    await restorePictures([row]);
    return id !== undefined && (await myPictures()).ids.includes(id);
  }).value;

  async function send(picture: Blob) {
    const added = await addPicture(picture);
    pick.current(`${row.id ?? "card"}.jpg@${added}`);
    setFile((open) => (open === file ? undefined : open));
  }

  return (
    <>
      <div class={css.buttons}>
        <Chooser label={id ? words.replace : words.choose} onFile={setFile} />
        <Chooser label={words.camera} isCamera onFile={setFile} />
        {id && (
          <button type="button" class="button" onClick={() => onPick("")}>
            {words.takeOff}
          </button>
        )}
        {id && isMine ? (
          <DeleteButton id={id} label={words.deleteIt} onDeleted={() => pick.current("")} />
        ) : (
          <MyPictures />
        )}
      </div>
      {file && <Cropper file={file} aspect={ASPECT} onCrop={send} onClose={() => setFile(undefined)} />}
    </>
  );
}

/** A card's own picture. A device that hosts a room takes none from its guests, so they are offered none. */
export function PictureField(props: Props) {
  return can.sleep ? null : <Field {...props} />;
}
