import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { BREAKPOINTS } from "../../kit/breakpoints";
import { Dialog } from "../../kit/Dialog";
import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { useMedia } from "../../kit/media";
import { Composer } from "./Composer";
import { usePanelWords } from "./i18n/panel";
import { Lines } from "./Lines";
import css from "./panel.module.css";
import type { Place } from "./place";
import { Settings } from "./Settings";

interface Props {
  place: Place;
  onClose(): void;
}

function Contents({ place, onReact }: { place: Place; onReact?(): void }) {
  const words = usePanelWords();
  const notice = !place.chat.isOn.value ? words.isOff : place.voices.length === 0 && words.onlooker;
  return (
    <div class={css.contents}>
      <Settings place={place} />
      {notice ? (
        <p class="shell-note">{notice}</p>
      ) : (
        <>
          <Lines place={place} />
          <Composer place={place} onReact={onReact} />
        </>
      )}
    </div>
  );
}

/** The page makes room for it. Its keys go no further, so none is taken for a game's shortcut. */
function Beside({ place, onClose }: Props) {
  const titleId = useId();
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.querySelector<HTMLElement>("form input")?.focus(), []);
  return (
    <aside
      ref={panel}
      class={css.beside}
      aria-labelledby={titleId}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === "Escape") onClose();
      }}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{useShellWords().talk}</h2>
        <button type="button" class="button quiet icon" aria-label={useShellWords().close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <Contents place={place} />
    </aside>
  );
}

export function Panel({ place, onClose }: Props) {
  const { talk } = useShellWords();
  if (useMedia(BREAKPOINTS.spare)) return <Beside {...{ place, onClose }} />;
  return (
    <Dialog title={talk} class={css.sheet} onClose={onClose}>
      <Contents place={place} onReact={onClose} />
    </Dialog>
  );
}
