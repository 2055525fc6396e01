import { useState } from "preact/hooks";
import type { Face } from "../../../generated/tables";
import { Confirm } from "../../../kit/Confirm";
import { Dialog } from "../../../kit/Dialog";
import { faceAmong } from "../../../kit/face/looks";
import { useShellWords } from "../../../kit/i18n/shell";
import { isolate } from "../../../kit/Name";
import { Refusal } from "../../../kit/refusal";
import { type Joiner, ownName } from "../../../link/device";
import { usePeopleOf } from "../../../play/names";
import { useOwner } from "../../../play/owner";
import { Person } from "../../../play/Person";
import { PersonForm } from "../../../play/PersonForm";
import { lastGuests } from "../../../play/setup/plan";
import { usePlayerWords } from "../../i18n/soloPlayers";
import { type Listed, usePeople } from "./people";
import css from "./players.module.css";
import { addPlayer, giveUnnamedTo, ownerStays, playing, remove, rename, roster, UNNAMED } from "./roster";

/** As at a table. */
const MAX_CHARACTERS = 24;

function checked(name: string, face: Face): Joiner {
  // Code points would count an emoji or an accented letter several times, so marks and joiners are left out.
  const seen = name.replace(/\u200d.|[\p{M}\p{Emoji_Modifier}]/gu, "");
  if ([...seen].length > MAX_CHARACTERS || name.length > 400) throw new Refusal("name_too_long");
  return { name, face };
}

export function AddPlayer({ onClose }: { onClose(): void }) {
  const words = usePlayerWords();
  const owner = useOwner();
  const present = ownerStays() ? [owner] : roster();
  const taken = present.map(({ face }) => face);
  // Those who last raced on this screen need no typing.
  const known = [{ ...owner, name: ownName.value }, ...lastGuests("topthat").value.filter(({ who }) => who === "here")]
    .map(({ name, face }) => ({ name: name.trim(), face: faceAmong(taken, face), twin: 1 }))
    .filter(({ name }) => name && !present.some((each) => each.name === name));
  const shown = usePeopleOf()(known);
  function add(newcomer: Joiner) {
    addPlayer(newcomer, owner);
    onClose();
  }
  return (
    <Dialog title={words.add} class="shell-narrow" onClose={onClose}>
      <div class="shell-stack">
        <p>
          {words.why} {ownerStays() && words.ownerKeeps(isolate(owner.name))}
        </p>
        {known.length > 0 && (
          <div class={css.players}>
            {known.map((each, at) => (
              <button key={at} type="button" class={css.player} onClick={() => add(each)}>
                <Person who={shown[at]} />
              </button>
            ))}
          </div>
        )}
        <PersonForm
          label={words.name}
          action={words.addThem}
          taken={taken}
          onSubmit={async (name, face) => add(checked(name, face))}
        />
      </div>
    </Dialog>
  );
}

/** For whoever is playing now. */
export function EditPlayer({ who, onClose }: { who: Listed; onClose(): void }) {
  const words = usePlayerWords();
  const title = useShellWords().rename;
  const [isRemoving, setRemoving] = useState(false);
  const others = usePeople().filter(({ id }) => id !== who.id);
  const taken = roster().flatMap(({ id, face }) => (id === who.id ? [] : [face]));
  function giveTo(id: string) {
    giveUnnamedTo(id);
    onClose();
  }
  return (
    <Dialog title={title} class="shell-narrow" onClose={onClose}>
      <div class="shell-stack">
        <PersonForm
          label={words.name}
          action={words.save}
          initial={playing()}
          taken={taken}
          onSubmit={async (name, face) => {
            rename(who.id, checked(name, face));
            onClose();
          }}
        />
        {who.id === UNNAMED && (
          <fieldset class="shell-stack">
            <legend>{words.giveTo}</legend>
            <div class={css.players}>
              {others.map((other) => (
                <button key={other.id} type="button" class={css.player} onClick={() => giveTo(other.id)}>
                  <Person who={other} />
                </button>
              ))}
            </div>
          </fieldset>
        )}
        <button type="button" class="button quiet" onClick={() => setRemoving(true)}>
          {words.removeThem}
        </button>
      </div>
      {isRemoving && (
        <Confirm
          title={words.removeTitle(isolate(who.name))}
          no={words.keep}
          yes={words.remove}
          onYes={() => {
            remove(who.id);
            onClose();
          }}
          onClose={() => setRemoving(false)}
        >
          {words.removeHint}
        </Confirm>
      )}
    </Dialog>
  );
}
