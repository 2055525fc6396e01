import { useState } from "preact/hooks";
import type { Face, TableInfo } from "../../generated/tables";
import { useShellWords } from "../../kit/i18n/shell";
import { takeSeat } from "../../link/device";
import { newSecret } from "../../link/secret";
import { PersonForm } from "../PersonForm";

interface Props {
  table: TableInfo;
  /** For somebody else at this screen, whose name and face are not the device's to remember. */
  another?: boolean;
  onJoined?(): void;
}

export function JoinForm({ table, another = false, onJoined }: Props) {
  const words = useShellWords();
  const [retry] = useState(newSecret);
  async function join(name: string, face: Face) {
    await takeSeat(table.id, { name, face }, retry);
    onJoined?.();
  }
  return (
    <PersonForm
      label={another ? words.theirName : words.yourName}
      action={words.join}
      isOwn={!another}
      taken={table.seats.map(({ face }) => face)}
      onSubmit={join}
    />
  );
}
