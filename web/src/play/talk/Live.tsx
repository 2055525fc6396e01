import { useEffect } from "preact/hooks";
import { isolate } from "../../kit/Name";
import { usePeopleOf } from "../names";
import { usePanelWords } from "./i18n/panel";
import { Panel } from "./Panel";
import type { Place } from "./place";
import { flash } from "./reactions";

/** The panel, or while it is closed, what a screen reader is told instead. */
export function Live({ place, isOpen, onClose }: { place: Place; isOpen: boolean; onClose(): void }) {
  const words = usePanelWords();
  const peopleOf = usePeopleOf();
  const latest = place.chat.latest.value;
  const said = latest && ("text" in latest ? !isOpen && isolate(latest.text) : words.reactions[latest.reaction]);
  // Here, so that a message shows on a face only where it can be read.
  useEffect(() => {
    if (latest && "text" in latest) flash(latest.speaker.face, "said");
  }, [latest]);
  return (
    <>
      <span class="visually-hidden" aria-live="polite">
        {said && words.from(isolate(peopleOf([latest.speaker])[0]?.name), said)}
      </span>
      {isOpen && <Panel {...{ place, onClose }} />}
    </>
  );
}
