import { useState } from "preact/hooks";
import { useShellWords } from "../../kit/i18n/shell";
import { NameForm } from "../../kit/NameForm";
import { newSecret, ownName, takeSeat } from "../../link/device";

interface Props {
  id: string;
  /** For somebody else at this screen, whose name is not the device's to remember. */
  another?: boolean;
  onJoined?(): void;
}

export function JoinForm({ id, another = false, onJoined }: Props) {
  const words = useShellWords();
  const [retry] = useState(newSecret);
  async function join(name: string) {
    await takeSeat(id, name, retry);
    if (!another) ownName.set(name);
    onJoined?.();
  }
  return (
    <NameForm
      label={another ? words.theirName : words.yourName}
      action={words.join}
      initial={another ? "" : ownName.value}
      isOwn={!another}
      onSubmit={join}
    />
  );
}
