import { useState } from "preact/hooks";
import { joinAsScreen, takeSeat } from "../device";
import { FormProblem } from "../Notices";
import { readSetting, writeSetting } from "../setting";
import { useSubmit } from "../submit";
import { useShellWords } from "../words";

interface Props {
  id: string;
  /** For somebody else at this screen, whose name is not the device's to remember. */
  another?: boolean;
  onJoined?(): void;
}

export function JoinForm({ id, another = false, onJoined }: Props) {
  const words = useShellWords();
  const [name, setName] = useState(() => (another ? "" : readSetting("name", "")));
  const { submit, busy, problem } = useSubmit(async () => {
    await takeSeat(id, name);
    if (!another) writeSetting("name", name);
    onJoined?.();
  });
  return (
    <form class="shell-stack" onSubmit={submit}>
      <label class="field">
        {another ? words.theirName : words.yourName}
        <input
          class="input"
          dir="auto"
          autocomplete={another ? "off" : "nickname"}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <FormProblem problem={problem} />
      <button type="submit" class="button primary big" aria-disabled={busy}>
        {words.join}
      </button>
    </form>
  );
}

export function WatchButton({ id }: { id: string }) {
  const words = useShellWords();
  const { submit, busy, problem } = useSubmit(() => joinAsScreen(id));
  return (
    <>
      <button type="button" class="button quiet" aria-disabled={busy} onClick={submit}>
        {words.watch}
      </button>
      <FormProblem problem={problem} />
    </>
  );
}
