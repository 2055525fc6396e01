// What a host gives everyone to do at their own pace. The game draws all of it.
import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { useLanguage } from "../../kit/i18n";
import { useLoaded } from "../../kit/loading";
import { GAMES, type GameName, isGame } from "../games";
import { useRoomWords } from "../i18n/room";
import { FailureNotice, Waiting } from "../Notices";
import { Passing } from "../table/Alerts";
import { hostHere, type RoomProps } from "./acting";
import type { Room } from "./connection";

/** The assignment that this tab has left, to go back to the room. */
const left = signal<string | undefined>(undefined);

/** The game whose assignment fills the page. All but the hosts go to a new one by themselves. */
export function useAssignment(room: Room | undefined): [GameName | undefined, (game?: GameName) => void] {
  const [chosen, choose] = useState<GameName>();
  const { id, game } = room?.info.assignment ?? {};
  if (!room?.mine.length || room.isScreen) return [undefined, choose];
  if (hostHere(room)) return [chosen, choose];
  return [isGame(game) && left.value !== id ? game : undefined, (again) => (left.value = again ? undefined : id)];
}

/** Tells those who were at work why they are back in the room. */
export function AssignmentClosed({ room }: RoomProps) {
  const { assignmentClosed } = useRoomWords();
  const last = useRef<string | undefined>(undefined);
  last.current = room.info.assignment?.id ?? last.current;
  const isNews = last.current && !room.info.assignment && !room.isScreen && !hostHere(room);
  return isNews ? <Passing>{assignmentClosed}</Passing> : null;
}

export function AssignmentButtons({ room, onOpen }: RoomProps & { onOpen(game: GameName): void }) {
  const language = useLanguage();
  return Object.keys(GAMES)
    .filter(isGame)
    .map((game) => {
      const isOpen = room.info.assignment?.game === game;
      const label = GAMES[game].words[language].assignment;
      return label && (isOpen || hostHere(room)) ? (
        <button key={game} type="button" class={isOpen ? "button primary big" : "button"} onClick={() => onOpen(game)}>
          {label}
        </button>
      ) : null;
    });
}

export function Assignment({ game, ...props }: RoomProps & { game: GameName; onClose(): void }) {
  const { value: Page, problem } = useLoaded(game, async () => GAMES[game].assignment?.());
  if (Page) return <Page {...props} />;
  return problem ? <FailureNotice problem={problem} /> : <Waiting />;
}
