import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { Name } from "../../kit/Name";
import { useKnownRooms } from "../../play/room/known";
import css from "./home.module.css";

export function YourRooms() {
  const words = useShellWords();
  const rooms = useKnownRooms();
  return (
    <nav class={css.rooms} aria-label={words.yourRooms}>
      {rooms.map(({ key, link, name }) => (
        <a key={key} class="button" href={`r/${link}`}>
          <Icon name="people" />
          <Name>{name}</Name>
        </a>
      ))}
      <a class={css.all} href="new/room">
        {rooms.length > 0 ? words.anotherRoom : words.openRoom}
      </a>
    </nav>
  );
}
