import { Fragment } from "preact";
import { WithFaces } from "../../play/Person";
import { Cube } from "../art/Cube";
import { useWording } from "../wording";
import type { Line } from "./lines";
import css from "./story.module.css";

interface Props {
  lines: Line[];
  /** The first line that the reader missed, which gets a mark above it. */
  firstNew?: Line;
}

/** Sentences, oldest first. */
export function Log({ lines, firstNew }: Props) {
  const { words, people } = useWording();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <section class={css.log} aria-label={words.log} tabIndex={0}>
      <div>
        {lines
          .filter((line) => line.kind !== "cue")
          .map((line) => (
            <Fragment key={line.at}>
              {line === firstNew && <p data-kind="mark">{words.sinceYourTurn}</p>}
              <p data-kind={line.kind}>
                {line.colour && <Cube colour={line.colour} />}
                {line.kind === "turn" ? <WithFaces people={people}>{line.text}</WithFaces> : line.text}
              </p>
            </Fragment>
          ))}
      </div>
    </section>
  );
}
