import type { MemberInfo } from "../../generated/rooms";
import type { Say } from "../../generated/talk";
import type { Someone } from "../names";
import type { Chat } from "./chat";

/** A table or a room, as its talk sees it. */
export interface Place {
  id: string;
  chat: Chat;
  /** This device's people. An onlooker has none. */
  voices: { who: Someone; from: Pick<Say, "seat" | "member"> }[];
  isHost: boolean;
  /** Of its room, if this device knows them. */
  members: MemberInfo[] | undefined;
}
