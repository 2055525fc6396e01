import { useState } from "preact/hooks";
import { Dialog } from "../../../kit/Dialog";
import { Face } from "../../../kit/face/Face";
import { Icon } from "../../../kit/Icon";
import { isolate } from "../../../kit/Name";
import { Person } from "../../../play/Person";
import { usePlayerWords } from "../../i18n/soloPlayers";
import { AddPlayer, EditPlayer } from "./forms";
import { usePeople } from "./people";
import css from "./players.module.css";
import { chosen, isShared, playing } from "./roster";

function Faces({ onChosen }: { onChosen?(): void }) {
  const { id: current } = playing();
  return usePeople().map((who) => (
    <button
      key={who.id}
      type="button"
      class={css.player}
      aria-pressed={who.id === current}
      onClick={() => {
        chosen.set(who.id);
        onChosen?.();
      }}
    >
      <Person who={who} />
    </button>
  ));
}

/** Everyone's face, to choose with one tap. A lone player sees only a way to add someone. */
export function Players() {
  const words = usePlayerWords();
  const [open, setOpen] = useState<"add" | "edit">();
  const who = usePeople().find(({ id }) => id === playing().id);
  const close = () => setOpen(undefined);
  const edit = words.edit(isolate(who?.name));
  return (
    <section class={css.players} aria-label={words.who} data-shared={isShared()}>
      {isShared() && <Faces />}
      <span class={css.tools}>
        {isShared() && (
          <button type="button" class="button icon" aria-label={edit} title={edit} onClick={() => setOpen("edit")}>
            <Icon name="pencil" />
          </button>
        )}
        <button
          type="button"
          class={`button ${isShared() ? "icon" : "quiet"}`}
          title={words.add}
          onClick={() => setOpen("add")}
        >
          <Icon name={isShared() ? "plus" : "people"} />
          <span class={isShared() ? "visually-hidden" : undefined}>{words.add}</span>
        </button>
      </span>
      {open === "add" && <AddPlayer onClose={close} />}
      {open === "edit" && who && <EditPlayer who={who} onClose={close} />}
    </section>
  );
}

/** On a shared device, the face of whoever a puzzle counts for. It opens the choice. */
export function WhoPlays() {
  const words = usePlayerWords();
  const [isOpen, setOpen] = useState(false);
  const who = usePeople().find(({ id }) => id === playing().id);
  if (!isShared() || !who) return null;
  const label = words.change(isolate(who.name));
  return (
    <>
      <button
        type="button"
        class={`button quiet icon ${css.who}`}
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        <Face face={who.face} />
      </button>
      {isOpen && (
        <Dialog title={words.who} class="shell-narrow" onClose={() => setOpen(false)}>
          <div class={css.players}>
            <Faces onChosen={() => setOpen(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}
