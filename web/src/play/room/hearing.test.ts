import { expect, test } from "vitest";
import type { RoomMessage } from "../../generated/rooms";
import { heard } from "./hearing";
import type { KeptRoom } from "./kept";

const says = (you: (string | null)[], knocks: string[] = []) =>
  ({ room: { members: [{ member: "max", admitted_ms: 7, knocks }] }, you }) as RoomMessage;
const keeps = (kept: Partial<KeptRoom>): KeptRoom => ({ key: "k", link: "l", name: "Jeudi", members: [], ...kept });
const knock = { member: "max", token: "new", code: "1234", knock: "handle", askedMs: Date.now() };

test("a withdrawn token goes, merged members become one, and a token that was not asked about stays", () => {
  const members = ["old", "maxime", "max", "late"].map((member) => ({ member, token: member }));
  expect(heard(keeps({ members }), says([null, "max", "max"]), ["old", "maxime", "max"]).members).toEqual([
    { member: "max", token: "maxime", told: 7 },
    { member: "late", token: "late" },
  ]);
});

test("a device that is let in is not told of itself", () => {
  const change = heard(keeps({ knock }), says(["max"]), ["new"]);
  expect(change).toMatchObject({ members: [{ member: "max", token: "new", told: 7 }], knock: undefined });
});

test("a request that no longer waits was turned away, or has expired", () => {
  const end = (askedMs: number, knocks: string[], tokens = ["new"]) =>
    heard(keeps({ knock: { ...knock, askedMs } }), says([null], knocks), tokens).knock?.end;
  expect([end(0, ["handle"]), end(0, [], ["other"])]).toEqual([undefined, undefined]);
  expect([end(Date.now(), []), end(0, [])]).toEqual(["refused", "expired"]);
});
