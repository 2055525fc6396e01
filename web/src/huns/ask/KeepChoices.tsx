import { Card } from "../card/Card";
import { useWide } from "../media";
import { useWording } from "../wording";
import css from "./ask.module.css";
import { Choice } from "./Choice";

/** The drawn cards: in full where their text can be read, else in small with the text beside them. */
export function KeepChoices({ drawn }: { drawn: string[] }) {
  const wording = useWording();
  const { language, words } = wording;
  const inFull = drawn.length <= (useWide() ? 3 : 2);
  return (
    <div class={inFull ? `${css.choices} ${css.handOfCards}` : css.choices}>
      {drawn.map((id) => {
        const face = wording.face(id);
        return inFull ? (
          <Choice key={id} action={`keep ${id}`} variant="card" picture={<Card face={face} size="full" />} />
        ) : (
          <Choice
            key={id}
            action={`keep ${id}`}
            picture={<Card face={face} size="mini" />}
            title={face.names[language] + (face.slots ? ` · ${words.toFill(face.slots)}` : "")}
            hint={face.text[language]}
          />
        );
      })}
    </div>
  );
}
