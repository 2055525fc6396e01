import { useRef, useState } from "preact/hooks";
import type { Face } from "../../generated/tables";
import { Frame } from "../../kit/Frame";
import { useShellWords } from "../../kit/i18n/shell";
import { navigate } from "../../kit/router";
import { call } from "../../link/call";
import { useRoomWords } from "../i18n/room";
import { PersonForm } from "../PersonForm";
import { Terms } from "../peers/Terms";
import { join } from "./entering";
import { LoadRoom } from "./moving/LoadRoom";

export function NewRoom() {
  const words = useRoomWords();
  const shell = useShellWords();
  const [title, setTitle] = useState("");
  /** Kept for another try, if the host's name is refused. */
  const made = useRef<{ title: string; id: string }>(undefined);
  async function open(name: string, face: Face) {
    if (made.current?.title !== title) {
      made.current = { title, ...(await call("POST rooms", { name: title.trim() || shell.ourRoom })) };
    }
    await join(await call("GET rooms/{id}", { id: made.current.id }), { name, face });
    navigate(`r/${made.current.id}`, { replace: true });
  }
  return (
    <Frame title={words.newRoom} heading={words.newRoom} layout="form">
      <section class="panel shell-stack">
        <p>{words.pitch}</p>
        <PersonForm label={shell.yourName} action={words.open} isOwn onSubmit={open}>
          <label class="field">
            {words.roomName}
            <input
              class="input"
              dir="auto"
              autocomplete="off"
              placeholder={shell.ourRoom}
              value={title}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          </label>
        </PersonForm>
        <Terms />
      </section>
      <LoadRoom />
    </Frame>
  );
}
