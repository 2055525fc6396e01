import { useState } from "preact/hooks";
import { Dialog } from "../kit/Dialog";
import { Icon } from "../kit/Icon";
import { useShellWords } from "../kit/i18n/shell";
import type { GameOptions } from "./game";
import { GAMES, type GameName, useGameModule } from "./games";

/** Opens the rules over the page, which keeps its place and its connection. */
export function RulesButton({ game, options }: { game: GameName; options?: GameOptions }) {
  const words = useShellWords();
  const [open, setOpen] = useState(false);
  const Rules = useGameModule(game).value?.Rules;
  return (
    <>
      <button type="button" class="button quiet" aria-label={words.rules} onClick={() => setOpen(true)}>
        <Icon name="book" />
        <span class="shell-optional">{words.rules}</span>
      </button>
      {open && Rules && (
        <Dialog title={words.rulesOf(GAMES[game].title)} onClose={() => setOpen(false)}>
          <Rules options={options} />
        </Dialog>
      )}
    </>
  );
}
