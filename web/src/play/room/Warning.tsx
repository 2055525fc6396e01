import { ActionButton } from "../../kit/ActionButton";
import { useRoomWords } from "../i18n/room";

interface Props {
  words: { title: string; hint: string };
  onYes(): Promise<unknown>;
  onNo(): void;
}

/** Asks before a request that cannot be taken back, and stays if it is refused. */
export function Warning({ words: { title, hint }, onYes, onNo }: Props) {
  const { cancel } = useRoomWords();
  return (
    <div class="shell-stack">
      <p>{hint}</p>
      <div class="shell-after">
        <button type="button" class="button" onClick={onNo}>
          {cancel}
        </button>
        <ActionButton class="primary" action={onYes}>
          {title}
        </ActionButton>
      </div>
    </div>
  );
}
