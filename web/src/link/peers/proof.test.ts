import { expect, test } from "vitest";
import { challenge, newDoor, prove } from "./proof";

const described = (...names: string[]) =>
  ({ sdp: names.map((name) => `a=fingerprint:sha-256 ${name}\r\n`).join("") }) as RTCSessionDescription;
const ends = (local: string[], remote: string[]) => ({
  currentLocalDescription: described(...local),
  currentRemoteDescription: described(...remote),
});
const [atHost, atGuest] = [ends(["AA"], ["BB"]), ends(["BB"], ["aa"])];

test("the host's proof holds for that challenge only", async () => {
  const door = await newDoor("room");
  const [fresh, isSound] = challenge(door.ticket, atGuest);
  const proof = await prove(door, fresh, atHost);
  expect(await isSound(proof)).toBe(true);
  expect(await challenge(door.ticket, atGuest)[1](proof)).toBe(false);
});

test("someone who has only the link cannot pose as the host", async () => {
  const [door, own] = [await newDoor("room"), await newDoor("room")];
  const [fresh, isSound] = challenge(door.ticket, atGuest);
  const forged = await prove(own, fresh, atHost);
  expect(await isSound(forged)).toBe(false);
  expect(await isSound({ ...forged, x: door.key.x, y: door.key.y })).toBe(false);
});

test.each([
  [["CC"], ["CC"]],
  [["CC"], ["BB"]],
  [["AA", "CC"], ["BB"]],
])("a go-between that shows %j to the guest and %j to the host cannot pass the proof on", async (toGuest, toHost) => {
  const door = await newDoor("room");
  const [fresh, isSound] = challenge(door.ticket, ends(["BB"], toGuest));
  expect(await isSound(await prove(door, fresh, ends(["AA"], toHost)))).toBe(false);
});
