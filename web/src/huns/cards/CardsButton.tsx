import { useState } from "preact/hooks";
import type { Material } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { useWords } from "../../kit/i18n";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { Waiting } from "../../play/Notices";
import { Icon } from "../art/Icon";
import { en } from "../i18n/game";
import { fr } from "../i18n/game.fr";
import css from "./cards.module.css";

function Loader({ material }: { material: Material }) {
  const { value, problem } = useLoaded("catalogue", () => import("./Catalogue"));
  if (problem) return <FormProblem problem={problem} />;
  return value ? <value.Catalogue material={material} level="h3" /> : <Waiting />;
}

/** Opens this game's cards over the table. */
export function CardsButton({ material }: { material: Material }) {
  const { cards } = useWords({ en, fr }).pages;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet icon" title={cards} aria-label={cards} onClick={() => setOpen(true)}>
        <Icon name="draw" />
      </button>
      {open && (
        <Dialog class={css.catalogueDialog} title={cards} onClose={() => setOpen(false)}>
          <Loader material={material} />
        </Dialog>
      )}
    </>
  );
}
