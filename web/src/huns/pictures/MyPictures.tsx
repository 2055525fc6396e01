import { useState } from "preact/hooks";
import { Confirm } from "../../kit/Confirm";
import { Dialog } from "../../kit/Dialog";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { problemOf, type Refusal } from "../../kit/refusal";
import { useOwnPicture } from "../card/Picture";
import { deletePicture, myPictures } from "./mine";
import css from "./pictures.module.css";
import { usePictureWords } from "./words";

interface DeleteProps {
  id: string;
  label: string;
  onDeleted(left: string[]): void;
}

export function DeleteButton({ id, label, onDeleted }: DeleteProps) {
  const words = usePictureWords();
  const [isAsking, setAsking] = useState(false);
  const [problem, setProblem] = useState<Refusal>();
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {label}
      </button>
      <FormProblem problem={problem} />
      {isAsking && (
        <Confirm
          title={words.deleteIt}
          no={words.keep}
          yes={words.delete}
          onYes={() => deletePicture(id).then(onDeleted, (thrown) => setProblem(problemOf(thrown)))}
          onClose={() => setAsking(false)}
        >
          {words.warning}
        </Confirm>
      )}
    </>
  );
}

function Thumbnail({ id, alt }: { id: string; alt: string }) {
  return <img src={useOwnPicture(id)} alt={alt} />;
}

function Gallery() {
  const words = usePictureWords();
  const { value, problem } = useLoaded("", myPictures);
  const [left, setLeft] = useState<string[]>();
  const ids = left ?? value?.ids;
  return (
    <div class="shell-stack">
      <FormProblem problem={problem} />
      <p role="status">{ids && (ids.length ? words.kept : words.none)}</p>
      <ul class={css.gallery}>
        {ids?.map((id, index) => (
          <li key={id}>
            <Thumbnail id={id} alt={words.numbered(index + 1)} />
            <DeleteButton id={id} label={words.delete} onDeleted={setLeft} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A button that lists every picture that this device has given its home, to delete any. */
export function MyPictures() {
  const words = usePictureWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {words.mine}
      </button>
      {isOpen && (
        <Dialog title={words.mine} onClose={() => setOpen(false)}>
          <Gallery />
        </Dialog>
      )}
    </>
  );
}
