import { expect, test } from "vitest";
import { countsOf, membersOf } from "./sheet";

const MEMBERS = ["Zoé", "Max", "Max", "Lou"].map((name, at) => ({ name, member: `m${at}` }));
const sheet = (name: string, member?: string) => ({ name, member, counts: countsOf() });

test("a name finds its member, unless two have it or another sheet is theirs", () => {
  const sheets = [sheet(" zoe "), sheet("Max"), sheet("Lou"), sheet("Zoé", "m3")];
  expect(membersOf(sheets, MEMBERS)).toEqual(["m0", undefined, undefined, "m3"]);
});

test("someone who is not in this room is not picked", () => {
  expect(membersOf([sheet("", "gone"), sheet("Lou", "elsewhere")], MEMBERS)).toEqual([undefined, "m3"]);
});
