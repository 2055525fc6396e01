import * as v from "valibot";
import { beforeEach, expect, test } from "vitest";
import { newStorage } from "./storage.fake";
import { stored, union, unsavedWork } from "./stored";

let storage = newStorage();
beforeEach(() => {
  storage = newStorage();
});

const Words = v.array(v.string());

test("a write that fails says so, lasts as long as the page, and is made good by the next", () => {
  const words = stored("full", Words, [], { merge: union });
  storage.isFull = true;
  expect(words.add(["a"])).toBe(false);
  expect([words.value, words.isSaved, unsavedWork.value]).toEqual([["a"], false, ["full"]]);
  storage.isFull = false;
  expect(words.add(["b"])).toBe(true);
  expect([storage.texts.get("tablee.full"), unsavedWork.value]).toEqual(['["a","b"]', []]);
});

test("it adds to what another tab wrote, even unannounced", () => {
  const words = stored("tabs", Words, [], { merge: union });
  words.add(["a"]);
  storage.texts.set("tablee.tabs", '["a","theirs"]');
  words.add(["b"]);
  expect(words.value).toEqual(["a", "theirs", "b"]);
});

test.each([
  ['{"words": [7, "a", null, "b"], "count": 3}', { words: ["a", "b"], count: 3 }],
  ['{"words": "?", "count": 3}', { words: [], count: 3 }],
  ['{"words": ["a"]}', { words: ["a"], count: 0 }],
  ["[]", { words: [], count: 0 }],
  ["{", { words: [], count: 0 }],
])("of %s it keeps what is sound", (text, sound) => {
  storage.texts.set("tablee.damaged", text);
  expect(stored("damaged", v.object({ words: Words, count: v.number() }), { words: [], count: 0 }).value).toEqual(
    sound,
  );
});

test("an earlier version is dropped only once today's is stored", () => {
  const earlier = [
    v.pipe(
      v.string(),
      v.transform((word) => [word]),
    ),
  ];
  storage.texts.set("tablee.word", '"a"');
  storage.isFull = true;
  expect(stored("word", Words, [], { merge: union, earlier }).value).toEqual(["a"]);
  expect([...storage.texts.keys()]).toEqual(["tablee.word"]);
  storage.isFull = false;
  stored("word", Words, [], { merge: union, earlier });
  expect([...storage.texts]).toEqual([["tablee.word@2", '["a"]']]);
});
