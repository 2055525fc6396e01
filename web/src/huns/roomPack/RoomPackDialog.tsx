import { useState } from "preact/hooks";
import * as v from "valibot";
import type { RoomCard, RoomPack } from "../../generated/huns";
import { ActionButton } from "../../kit/ActionButton";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import { useDates } from "../../kit/i18n/dates";
import { isolate } from "../../kit/Name";
import { FormProblem } from "../../kit/Problem";
import { navigate } from "../../kit/router";
import { stored, storedEach } from "../../kit/stored";
import { can } from "../../link/way";
import type { AssignmentProps } from "../../play/game";
import { act, hostHere, type RoomProps } from "../../play/room/acting";
import type { Mine } from "../../play/room/connection";
import { useRoomPeople } from "../../play/room/people";
import { Card } from "../card/Card";
import { CardDialog } from "../editor/CardDialog";
import { openDraft } from "../editor/drafts";
import { newCard, type Row } from "../editor/rows";
import { useEditorWords } from "../i18n/editor";
import { Rows } from "../packs/draftShape";
import { addressOf, draftOf, loadPack } from "../packs/pack";
import packsCss from "../packs/packs.module.css";
import { takeHome } from "../pictures/carrying";
import { ShelfChoice } from "../tablePack/ShelfChoice";
import { useRoomPack } from "./loading";
import { Refusals } from "./Refusals";
import css from "./roomPack.module.css";
import { useRoomPackWords } from "./words";

interface Editing {
  id: string;
  row: Row;
  by: Mine;
  isNew: boolean;
}

/** By member: a new card that is not in the pack yet. It comes back at its maker's next try. */
const unsent = storedEach((member) => stored(`huns.unsent.${member}`, v.nullable(Rows.item), null));

/** Drawn here, so that a request that is sent twice adds one card. */
function newId(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(6))];
  return `room-${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

function Made({ room, card, pack, onEdit }: RoomProps & { card: RoomCard; pack: RoomPack; onEdit(it: Editing): void }) {
  const words = useRoomPackWords();
  const { who } = useRoomPeople(room.info);
  const [isRemoving, setRemoving] = useState(false);
  const { id, row, face, maker } = card;
  const by = room.mine.find(({ member }) => member === maker) ?? hostHere(room);
  const date = useDates({ dateStyle: "medium" }).format(card.made_ms);
  return (
    <li>
      <div>{face ? <Card face={face} size="full" /> : words.errors.bad_card}</div>
      <small>{words.madeBy(isolate(who(maker).name), date)}</small>
      {face && !pack.playable.includes(id) && <small>{words.onlyText}</small>}
      {by && (
        <>
          <button type="button" class="button" onClick={() => onEdit({ id, row, by, isNew: false })}>
            {words.change}
          </button>
          <button type="button" class="button" onClick={() => setRemoving(!isRemoving)}>
            {isRemoving ? words.keep : words.remove}
          </button>
          {isRemoving && (
            <ActionButton action={() => act(room.info, by, "huns/remove", { card: id })}>
              {words.reallyRemove}
            </ActionButton>
          )}
        </>
      )}
    </li>
  );
}

async function copyToShelf(id: string) {
  const text = JSON.stringify(draftOf(await loadPack(id)));
  openDraft(JSON.parse(can.sleep ? await takeHome(text) : text));
  navigate("huns/editor");
}

function Uses({ pack: { whole, cards } }: { pack: RoomPack }) {
  const words = useRoomPackWords();
  const to = (label: string, address: string) => (
    <button type="button" class="button" onClick={() => navigate(address)}>
      {label}
    </button>
  );
  return (
    <div class={packsCss.buttons}>
      {cards.length > 0 && to(words.printNew, `${addressOf("print", whole)}&cards=${cards.map(({ id }) => id).join()}`)}
      {to(words.printAll, addressOf("print", whole))}
      <ActionButton action={() => copyToShelf(whole)}>{words.copy}</ActionButton>
    </div>
  );
}

function Shown({ room, onClose }: AssignmentProps) {
  const words = useRoomPackWords();
  const { myCard } = useEditorWords();
  const language = useLanguage();
  const { info, mine } = room;
  const { who } = useRoomPeople(info);
  const { shown: pack, problem } = useRoomPack(room);
  const [editing, edit] = useState<Editing>();
  const host = hostHere(room);

  function invent(by: Mine) {
    const id = newId();
    edit({ id, by, isNew: true, row: { ...(unsent(by.member).value ?? newCard("raid", { [language]: myCard })), id } });
  }
  function change({ id, by, isNew }: Editing, row: Row) {
    if (isNew) unsent(by.member).set(row);
    edit({ id, by, isNew, row });
  }
  async function save({ id, by, row, isNew }: Editing) {
    await act(info, by, "huns/card", { card: id, row });
    if (isNew) unsent(by.member).set(null);
    edit(undefined);
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <div class="shell-stack">
        <p>{words.about}</p>
        {mine.map((each) => (
          <button key={each.member} type="button" class="button primary" onClick={() => invent(each)}>
            {mine.length > 1 ? `${words.invent} (${isolate(who(each.member).name)})` : words.invent}
          </button>
        ))}
        <FormProblem problem={problem} />
        {pack?.cards.length === 0 && <p class="shell-hint">{words.none}</p>}
        {pack && (
          <>
            <ul class={css.cards}>
              {[...pack.cards].reverse().map((card) => (
                <Made key={card.id} {...{ room, card, pack }} onEdit={edit} />
              ))}
            </ul>
            <Uses pack={pack} />
            <p role="status">{words.startsFrom(pack.base && isolate(pack.base))}</p>
          </>
        )}
        {host && (
          <ShelfChoice label={words.startFrom} onChoose={({ id }) => act(info, host, "huns/base", { pack: id })} />
        )}
        {host && (problem || typeof pack?.base === "string") && (
          <ActionButton action={() => act(info, host, "huns/base", { pack: null })}>{words.standard}</ActionButton>
        )}
      </div>
      {editing && (
        <CardDialog
          isNew={editing.isNew}
          row={editing.row}
          onChange={(row) => change(editing, row)}
          onClose={() => edit(undefined)}
        >
          <ActionButton class="primary" action={() => save(editing)}>
            {editing.isNew ? words.add : words.save}
          </ActionButton>
        </CardDialog>
      )}
    </Dialog>
  );
}

export function RoomPackDialog(props: AssignmentProps) {
  return (
    <Refusals>
      <Shown {...props} />
    </Refusals>
  );
}
