import { Icon } from "../../kit/Icon";
import { useShellWords } from "../../kit/i18n/shell";
import { Name } from "../../kit/Name";
import { doors } from "../../link/peers/doors";
import { visited } from "../../link/peers/status";
import { can } from "../../link/way";
import { useKnownRooms } from "../../play/room/known";
import css from "./home.module.css";

export function YourRooms() {
  const words = useShellWords();
  const here = useKnownRooms().map(({ link, name }) => ({ name, href: `r/${link}` }));
  const elsewhere = visited.value.flatMap(({ link, name, ticket }) =>
    link && !doors.value.some((door) => door.ticket === ticket) ? { name, href: `r/${link}#via=${ticket}` } : [],
  );
  const rooms = [...here, ...elsewhere];
  // With no server, it is the only way to play with other devices.
  const isMain = rooms.length === 0 && !can.invite;
  return (
    <nav class={css.rooms} aria-label={words.yourRooms}>
      {rooms.map(({ href, name }) => (
        <a key={href} class="button" href={href}>
          <Icon name="people" />
          <Name>{name}</Name>
        </a>
      ))}
      <a class={isMain ? "button primary big" : css.all} href="new/room">
        {isMain && <Icon name="people" />}
        {rooms.length > 0 ? words.anotherRoom : words.openRoom}
      </a>
    </nav>
  );
}
