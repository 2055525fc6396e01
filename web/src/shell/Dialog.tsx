import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { useShellWords } from "./words";

interface Props {
  title: ComponentChildren;
  /** Without it, the dialog can only be left through its own buttons. */
  onClose?: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal that is open while it is drawn. The browser traps the focus and gives it back. */
export function Dialog({ title, onClose, class: extra = "", children }: Props) {
  const words = useShellWords();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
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
      onCancel={(event) => event.target === ref.current && !onClose && event.preventDefault()}
      // Browsers let a second Escape through whatever the page says. The event also follows our own unmounting.
      onClose={() => ref.current?.isConnected && (onClose ? onClose() : ref.current.showModal())}
      onClick={(event) => event.target === ref.current && onClose?.()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {onClose && (
          <button type="button" class="button quiet icon" aria-label={words.close} onClick={onClose}>
            <Icon name="close" />
          </button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
