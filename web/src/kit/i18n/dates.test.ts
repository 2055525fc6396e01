import { afterEach, expect, test, vi } from "vitest";
import { useDates } from "./dates";

afterEach(() => void vi.unstubAllGlobals());

test.each([
  [["en-GB"], "31 December"],
  [["en-US"], "December 31"],
  [["de-DE", "en-AU"], "31 December"],
  [["fr-FR", "en-US"], "31 décembre"],
  [["en-US@posix"], "December 31"],
])("a reader of %s reads %s", (languages, written) => {
  vi.stubGlobal("navigator", { languages });
  expect(useDates({ day: "numeric", month: "long", timeZone: "UTC" }).format(Date.UTC(2026, 11, 31))).toBe(written);
});

test("the first of a month is an ordinal in French", () => {
  vi.stubGlobal("navigator", { languages: ["fr"] });
  expect(useDates({ dateStyle: "long", timeZone: "UTC" }).format(Date.UTC(2027, 0, 1))).toBe("1er janvier 2027");
});
