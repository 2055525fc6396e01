import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useBackButton } from "./backButton";
import { Icon } from "./Icon";
import { useShellWords } from "./i18n/shell";

interface Props {
  title: ComponentChildren;
  onClose(): void;
  class?: string;
  /** It stays over any dialog that opens later, such as a game's result. */
  isUrgent?: boolean;
  children: ComponentChildren;
}

/** A modal that is open while it is drawn. The browser traps the focus and gives it back. */
export function Dialog({ title, onClose, class: extra = "", isUrgent, children }: Props) {
  const words = useShellWords();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBackButton(onClose);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const over = isUrgent ? [] : document.querySelectorAll<HTMLDialogElement>("dialog[open][data-urgent=true]");
    dialog?.showModal();
    for (const each of over) {
      each.close();
      each.showModal();
    }
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for a click on the backdrop
    <dialog
      ref={ref}
      class={`dialog ${extra}`}
      aria-labelledby={titleId}
      data-urgent={isUrgent}
      // The event also follows our own unmounting, or raising it.
      onClose={() => ref.current?.isConnected && !ref.current.open && onClose()}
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
