import { useEffect } from "preact/hooks";
import { problemOf } from "../../kit/refusal";
import { call } from "../../link/call";
import { type KeptRoom, keepRoom, keptRoom, keptRooms } from "./kept";

const SHUT = ["no_room", "not_member"];

/** Only a plain refusal hides a room, and its tokens stay even then: the server may be on the wrong database. */
async function check({ key, link, name, members }: KeptRoom): Promise<void> {
  const asMember = (token: string) => async () => (await call("POST rooms/{id}/member", { id: key, token })).room;
  const ways = members.map(({ token }) => asMember(token));
  for (const ask of ways.length > 0 ? ways : [() => call("GET rooms/{id}", { id: link })]) {
    try {
      const room = await ask();
      return void (keptRoom(key) && keepRoom(room, {}));
    } catch (thrown) {
      if (!SHUT.includes(problemOf(thrown).code)) return;
    }
  }
  if (keptRoom(key)) keepRoom({ id: link, key, name }, { isGone: true });
}

/** The rooms in which this device has a place: as a member, as a television, or at the door. */
export function useKnownRooms(): KeptRoom[] {
  const rooms = keptRooms.value.filter(({ members, isScreen, knock }) => members.length > 0 || isScreen || knock);
  useEffect(() => {
    for (const room of rooms) check(room);
  }, []);
  return rooms.filter(({ isGone }) => !isGone);
}
