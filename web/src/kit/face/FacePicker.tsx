import { useId, useState } from "preact/hooks";
import type { Face as Look } from "../../generated/tables";
import { Dialog } from "../Dialog";
import { Icon } from "../Icon";
import { useFaceWords } from "../i18n/faces";
import { Face } from "./Face";
import css from "./face.module.css";
import { CHARACTER_IDS, COLOURS, paint } from "./looks";

interface Props {
  face: Look;
  /** Other people's faces, whose characters cannot be picked. */
  taken?: (Look | null)[];
  onChange(face: Look): void;
}

export function FacePicker({ face, taken = [], onChange }: Props) {
  const words = useFaceWords();
  const id = useId();
  const radio = <Part extends keyof Look>(part: Part, value: Look[Part], label: string) => (
    <input
      type="radio"
      name={id + part}
      aria-label={label}
      title={label}
      checked={face[part] === value}
      disabled={taken.some((other) => other?.character === value)}
      onChange={() => onChange({ ...face, [part]: value })}
    />
  );
  return (
    <>
      <div class={css.choices} role="radiogroup" aria-label={words.colour}>
        {COLOURS.map((colour) => (
          <div key={colour}>
            {radio("colour", colour, words.colours[colour])}
            <span class={css.swatch} style={{ background: paint(colour) }} />
          </div>
        ))}
      </div>
      <div class={css.choices} role="radiogroup" aria-label={words.character}>
        {CHARACTER_IDS.map((character) => (
          <div key={character}>
            {radio("character", character, words.characters[character])}
            <Face face={{ ...face, character }} />
          </div>
        ))}
      </div>
    </>
  );
}

/** A face that opens the picker. `onChange` hears of the choice once, when the picker closes. */
export function FaceButton({ face, taken, onChange }: Props) {
  const words = useFaceWords();
  const [picked, setPicked] = useState<Look>();
  function close() {
    if (picked && picked !== face) onChange(picked);
    setPicked(undefined);
  }
  return (
    <>
      <button
        type="button"
        class={`button ${css.change}`}
        aria-label={words.change(words.characters[face.character], words.colours[face.colour])}
        aria-haspopup="dialog"
        onClick={() => setPicked(face)}
      >
        <Face face={face} />
        <Icon name="pencil" />
      </button>
      {picked && (
        <Dialog title={words.pick} class="shell-narrow" onClose={close}>
          {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter on a radio must not submit a form round the button */}
          <div
            class="shell-stack"
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              close();
            }}
          >
            <FacePicker face={picked} taken={taken} onChange={setPicked} />
            <button type="button" class={`button primary big ${css.done}`} onClick={close}>
              <Face face={picked} />
              {words.done}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
