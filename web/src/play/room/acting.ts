import type { RoomInfo } from "../../generated/rooms";
import { call, type Operation, type Request } from "../../link/call";
import type { Mine, Room } from "./connection";

export interface RoomProps {
  room: Room;
}

type ActionOf<Name> = Name extends `POST rooms/{id}/${infer Action}` ? Action : never;
type Named<Action extends string> = Extract<Operation, `POST rooms/{id}/${Action}`>;

/** A member's request. Its effect comes back on the socket. */
export function act<Action extends ActionOf<Operation>>(
  { key }: Pick<RoomInfo, "key">,
  { token }: Pick<Mine, "token">,
  action: Action,
  fields?: Omit<Request<Named<Action>>, "id" | "token">,
) {
  return call(`POST rooms/{id}/${action}` as Named<Action>, { id: key, token, ...fields } as Request<Named<Action>>);
}

export function hostHere({ mine }: Room): Mine | undefined {
  return mine.find(({ host }) => host);
}

/** A host or their stand-in, who may deal and pause. */
export function dealerHere({ info, mine }: Room): Mine | undefined {
  return mine.find(({ member, host }) => host || member === info.dealer);
}
