import type { RoomInfo } from "../../generated/rooms";
import { request } from "../../link/api";
import type { Mine, Room } from "./connection";

export interface RoomProps {
  room: Room;
}

/** A member's request. Its effect comes back on the socket. */
export function act<Answer = RoomInfo>(
  { key }: Pick<RoomInfo, "key">,
  { token }: Pick<Mine, "token">,
  action: string,
  body = {},
) {
  return request<Answer>(`rooms/${key}/${action}`, { token, ...body });
}

export function hostHere({ mine }: Room): Mine | undefined {
  return mine.find(({ host }) => host);
}
