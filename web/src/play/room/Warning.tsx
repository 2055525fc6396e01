import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ActionButton } from "../../kit/ActionButton";
import { useAtTableWords } from "../i18n/atTable";

interface Props {
  yes: string;
  no?: string;
  onYes(): Promise<unknown>;
  onNo(): void;
  children: ComponentChildren;
}

/** Asks before a request that cannot be taken back, and stays if it is refused. */
export function Warning({ yes, no, onYes, onNo, children }: Props) {
  const { cancel } = useAtTableWords();
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => safe.current?.focus(), []);
  return (
    <div class="shell-stack">
      {typeof children === "string" ? <p>{children}</p> : children}
      <div class="shell-after">
        <button ref={safe} type="button" class="button" onClick={onNo}>
          {no ?? cancel}
        </button>
        <ActionButton class="primary" action={onYes}>
          {yes}
        </ActionButton>
      </div>
    </div>
  );
}
