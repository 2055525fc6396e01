import { expect, test, vi } from "vitest";
import { Refusal } from "../../kit/refusal";
import { gather, restore } from "./carrying";

const [OLD, GONE, NEW] = ["a".repeat(32), "b".repeat(32), "c".repeat(32)] as const;
const home = new Map<string, Blob>();

vi.mock("../../link/call", () => ({
  granted: async (_: string, { id }: { id: string }) =>
    home.has(id) ? new Response(home.get(id)) : Promise.reject(new Refusal("not_found")),
}));
vi.mock("./mine", () => ({
  copyOf: async () => undefined,
  async uploadPicture(picture: Blob) {
    home.set(NEW, picture);
    return NEW;
  },
}));

test("a room's pictures reach another home, under the ids that it gives them", async () => {
  home.set(OLD, new Blob([Uint8Array.of(0, 137, 255)]));
  const state = `"cat.jpg@${OLD}" "dog.jpg@${GONE}"`;
  const pictures = await gather(state);
  expect(await restore(state, pictures)).toBe(state);
  home.clear();
  const moved = await restore(state, pictures);
  expect(moved).toBe(`"cat.jpg@${NEW}" "dog.jpg@${GONE}"`);
  expect(await gather(moved)).toEqual({ [NEW]: "AIn/" });
});
