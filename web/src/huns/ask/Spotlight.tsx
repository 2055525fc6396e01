import { Card } from "../card/Card";
import { useTelling } from "../telling";

/** The card that is being talked about, with its text at a size that can be read. */
export function Spotlight({ id }: { id: string }) {
  const telling = useTelling();
  const face = telling.face(id);
  return (
    <div class="h-spotlight">
      <div aria-hidden="true">
        <Card face={face} size="mini" />
      </div>
      <p>
        <b>{face.names[telling.language]}</b>
        {face.text[telling.language]}
      </p>
    </div>
  );
}
