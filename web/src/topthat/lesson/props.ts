import type { ComponentChildren } from "preact";
import type { RoomInfo } from "../../generated/rooms";
import type { Mine } from "../../play/room/connection";

export interface MemberProps {
  info: RoomInfo;
  me: Mine;
}

export interface PageProps extends MemberProps {
  /** The ways out, which begin the page's first row. */
  tools: ComponentChildren;
}
