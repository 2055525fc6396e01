import { useState } from "preact/hooks";
import { Dialog } from "../../kit/Dialog";
import { Card } from "../card/Card";
import { useReplayWords } from "../i18n/replay";
import { useWording } from "../wording";
import css from "./replay.module.css";
import type { Frame } from "./timeline";

/** The cards that a player looked at, which a tap enlarges. */
export function Drawn({ drawn, kept }: Pick<Frame, "drawn" | "kept">) {
  const wording = useWording();
  const words = useReplayWords();
  const [open, setOpen] = useState(false);
  const cards = (size: "tile" | "full") =>
    drawn.map((id) => (
      <span key={id} data-passed={kept !== undefined && id !== kept}>
        <Card face={wording.face(id)} size={size} />
      </span>
    ));
  return (
    <>
      <button
        type="button"
        class={css.seen}
        data-part="drawn"
        data-fit="names"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <b class="visually-hidden">{words.drawn}</b>
        {cards("tile")}
      </button>
      {open && (
        <Dialog title={words.drawn} onClose={() => setOpen(false)}>
          <div class={css.seenLarge}>{cards("full")}</div>
        </Dialog>
      )}
    </>
  );
}
