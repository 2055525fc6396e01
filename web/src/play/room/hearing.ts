// Keeps what a device holds in step with what its room says of its tokens.
import type { RoomMessage } from "../../generated/rooms";
import type { Held, KeptRoom } from "./kept";

/** A request lasts five minutes. One that ends sooner than this was turned away. */
const EXPIRY_MS = 290_000;

/** `tokens` are those of the hello. Any that the device has gained since are left as they are. */
export function heard({ members, knock }: KeptRoom, { room, you }: RoomMessage, tokens: string[]): Partial<KeptRoom> {
  const holder = (token: string) => you[tokens.indexOf(token)];
  const admitted: Held[] = knock && holder(knock.token) ? [{ ...knock, told: null }] : [];
  const known = [...members, ...admitted].flatMap(({ member, token, told }): Held | [] => {
    const now = holder(token);
    if (!now) return now === null ? [] : { member, token, told };
    const last = room.members.find((each) => each.member === now)?.admitted_ms ?? 0;
    return { member: now, token, told: told === null || now !== member ? last : told };
  });
  // Two who were merged may both have been on this device.
  const held = known.filter(({ member }, at) => known.findIndex((each) => each.member === member) === at);
  if (admitted.length > 0) return { members: held, knock: undefined, isScreen: false };
  const isWaiting = room.members.some(({ knocks }) => knocks.includes(knock?.knock ?? ""));
  if (!knock || knock.end || isWaiting || holder(knock.token) === undefined) return { members: held };
  return { members: held, knock: { ...knock, end: Date.now() - knock.askedMs < EXPIRY_MS ? "refused" : "expired" } };
}
