import { beforeEach, expect, test, vi } from "vitest";
import type { Draft } from "../../generated/huns";
import type { Kept } from "./drafts";

const card = (id: string, cells = {}) => ({ id, deck: "raid", ...cells });
const FIRST: Draft = { name: "Mine", own_columns: [], cards: ["a", "b", "c"].map((id) => card(id)), wagons: [] };
const storage = new Map<string, string>();

beforeEach(() => {
  storage.clear();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, text: string) => storage.set(key, text),
    removeItem: (key: string) => storage.delete(key),
  });
});

function loadPage() {
  vi.resetModules();
  return import("./drafts");
}

test("the one draft of the first version opens whole", async () => {
  const { own_columns, ...released } = { ...FIRST, name: "Old", wagons: [{ symbol: "bow", slots: "2 red" }] };
  storage.set("tablee.huns.draft", JSON.stringify(released));
  await loadPage();
  const { drafting } = await loadPage();
  expect(drafting(FIRST).draft).toEqual({ ...released, own_columns });
});

test("every change is undone and redone after a reload, and typing counts as one", async () => {
  let { drafting } = await loadPage();
  const seen = [FIRST];
  for (const changes of [
    { cards: [card("a"), card("c")] },
    { cards: [card("a"), card("a"), card("c", { prototype: "2" })], wagons: [{ symbol: "sun" }] },
    { cards: [] },
  ]) {
    drafting(FIRST).change(changes);
    seen.push(drafting(FIRST).draft);
  }
  for (const name of ["N", "Ne", "New"]) drafting(FIRST).change({ name }, "name");
  seen.push(drafting(FIRST).draft);

  for (const [move, drafts] of [
    ["undo", seen.slice(0, -1).reverse()],
    ["redo", seen.slice(1)],
  ] as const) {
    ({ drafting } = await loadPage());
    for (const draft of drafts) {
      drafting(FIRST)[move]?.();
      expect(drafting(FIRST).draft).toEqual(draft);
    }
    expect(drafting(FIRST)[move]).toBeUndefined();
  }
});

test("another draft leaves the first with its Undo, and is added only once", async () => {
  const { drafting, drafts, openDraft } = await loadPage();
  drafting(FIRST).change({ name: "Changed" });
  for (const name of ["Other", "Other", "Changed"]) openDraft({ ...FIRST, name });
  expect(drafts.value.map(({ draft }) => draft.name)).toEqual(["Changed", "Other"]);
  drafting(FIRST).undo?.();
  expect(drafting(FIRST).draft).toEqual(FIRST);
});

test("a changed file that is opened again and again adds one draft", async () => {
  const { drafts, openDraft } = await loadPage();
  for (const own_columns of [[], ["Notes"], ["Notes"]]) openDraft({ ...FIRST, name: "Mine", own_columns });
  expect(drafts.value.map(({ draft }) => draft.name).slice(0, 2)).toEqual(["Mine (2)", "Mine"]);
});

test("two devices' changes to one draft both survive a merge, however often it is made", async () => {
  const { drafting, drafts } = await loadPage();
  drafting(FIRST).change({ cards: [card("theirs")] });
  const theirs = drafts.value;
  drafting(FIRST).change({ cards: [card("ours")] });
  drafts.add(theirs);
  drafts.add(theirs);
  expect(drafts.value.map(({ draft }) => draft.cards)).toEqual([[card("ours")], [card("theirs")]]);
});

test("a copy gets a name of its own, and is renamed or deleted alone", async () => {
  const { deleteDraft, drafts, rename, shelve } = await loadPage();
  const names = () => drafts.value.map(({ draft }) => draft.name);
  for (const name of ["Mine", "Mine", "Mine (2)"]) shelve({ ...FIRST, name });
  expect(names()).toEqual(["Mine (3)", "Mine (2)", "Mine"]);
  const [, second, first] = drafts.value as [Kept, Kept, Kept];
  rename(first, "Box");
  deleteDraft(second);
  expect(names()).toEqual(["Box", "Mine (3)"]);
});
