import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  no: string;
  yes: string;
  onYes(): void;
  /** Follows either answer. */
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, no, yes, onYes, onClose, children }: Props) {
  function agree() {
    onYes();
    onClose();
  }
  return (
    <Dialog title={title} class="shell-narrow" onClose={onClose}>
      <div class="shell-stack">
        <p>{children}</p>
        <div class="shell-after">
          <button type="button" class="button" onClick={onClose}>
            {no}
          </button>
          <button type="button" class="button primary" onClick={agree}>
            {yes}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
