import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useBackButton } from "./backButton";
import { Icon } from "./Icon";
import { useShellWords } from "./i18n/shell";

interface Props {
  title: ComponentChildren;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** A modal that is open while it is drawn. The browser traps the focus and gives it back. */
export function Dialog({ title, onClose, class: extra = "", children }: Props) {
  const words = useShellWords();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBackButton(onClose);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a click on the backdrop
    <dialog
      ref={ref}
      class={`dialog ${extra}`}
      aria-labelledby={titleId}
      // The event also follows our own unmounting.
      onClose={() => ref.current?.isConnected && onClose()}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="button quiet icon" aria-label={words.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
