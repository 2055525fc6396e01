import { useLayoutEffect, useRef } from "preact/hooks";
import type { RoomPack } from "../../generated/huns";
import { FormProblem } from "../../kit/Problem";
import type { DealPackProps } from "../../play/game";
import packsCss from "../packs/packs.module.css";
import { useRoomPack } from "./loading";
import { Refusals } from "./Refusals";
import { useRoomPackWords } from "./words";

/** Chooses the room's pack, and follows its changes until the dealer chooses another. */
export function DealPack({ room, options, onChange, onSettled }: DealPackProps) {
  const words = useRoomPackWords();
  const { value, shown, problem, edition } = useRoomPack(room);
  const offered = useRef<RoomPack | undefined>(undefined);
  const isChosen = (pack: RoomPack) => (options.pack ?? null) === pack.played;
  function choose({ played, playable }: RoomPack) {
    const banned: string[] = Array.isArray(options.banned) ? options.banned : [];
    onChange({ pack: played, banned: banned.filter((id) => playable.includes(id)) });
  }

  useLayoutEffect(() => {
    if (value && (!offered.current || isChosen(offered.current))) choose(value);
    offered.current = value ?? offered.current;
    if (value || problem) onSettled(edition);
  }, [value, problem]);

  if (problem || !shown?.played)
    return (
      <Refusals>
        <FormProblem problem={problem} />
      </Refusals>
    );
  return (
    <div>
      <label class={packsCss.check}>
        <input
          type="checkbox"
          checked={isChosen(shown)}
          onChange={() => (isChosen(shown) ? onChange({ pack: null, banned: [] }) : choose(shown))}
        />
        {words.use(shown.cards.filter(({ id }) => shown.playable.includes(id)).length)}
      </label>
      <p class="shell-hint">{words.another}</p>
    </div>
  );
}
