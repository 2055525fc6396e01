import { Card } from "../card/Card";
import { useWording } from "../wording";
import css from "./ask.module.css";

/** The card that is being talked about, with its text at a size that can be read. */
export function Spotlight({ id }: { id: string }) {
  const wording = useWording();
  const face = wording.face(id);
  return (
    <div class={css.spotlight}>
      <div aria-hidden="true">
        <Card face={face} size="mini" />
      </div>
      <p>
        <b>{face.names[wording.language]}</b>
        {face.text[wording.language]}
      </p>
    </div>
  );
}
