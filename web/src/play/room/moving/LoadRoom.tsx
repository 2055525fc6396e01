import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../../kit/Icon";
import { isolate } from "../../../kit/Name";
import { can } from "../../../link/way";
import { type Loaded, loadRoom } from "./arriving";
import { useMovingWords } from "./words";

/** What came of a room's file, and the way into the room. */
function RoomArrival({ loaded }: { loaded: Loaded }) {
  const words = useMovingWords();
  const said = useRef<HTMLParagraphElement>(null);
  useEffect(() => void said.current?.scrollIntoView({ block: "center" }), [loaded]);
  if (typeof loaded === "string") {
    return (
      <p ref={said} role="alert" class="shell-problem">
        {words.refusals[loaded]}
      </p>
    );
  }
  const say = !can.playOffline ? words.onServer : loaded.is_new ? words.here : words.nothingNew;
  return (
    <>
      <p ref={said} role="alert">
        {say(isolate(loaded.name))} {loaded.leftOut ? words.leftOut(loaded.leftOut) : null}
      </p>
      <a class="button primary" href={`r/${loaded.id}`}>
        {words.enter}
      </a>
    </>
  );
}

/** For a page that has a file picker of its own. */
export const arrivalOf = async (file: Blob) => <RoomArrival loaded={await loadRoom(file)} />;

export function LoadRoom() {
  const words = useMovingWords();
  const picker = useRef<HTMLInputElement>(null);
  const [loaded, setLoaded] = useState<Loaded | "loading">();
  const isLoading = loaded === "loading";

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setLoaded("loading");
    setLoaded(await loadRoom(file));
    input.value = "";
  }

  return (
    <section class="panel shell-stack" aria-label={words.load}>
      <p class="shell-hint">{can.playOffline ? words.loadHere : words.loadOnServer}</p>
      <button
        type="button"
        class="button"
        aria-disabled={isLoading}
        onClick={() => isLoading || picker.current?.click()}
      >
        <Icon name="load" />
        {words.load}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      {isLoading ? <p role="status">{words.loading}</p> : loaded && <RoomArrival loaded={loaded} />}
    </section>
  );
}
